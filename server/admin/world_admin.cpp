#include "admin/world_admin.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "scenario/map_world.hpp"
#include "store/backup.hpp"
#include "store/creation.hpp"
#include "store/rewind.hpp"
#include "store/thinning.hpp"

namespace formicary {
namespace {

constexpr std::chrono::seconds longest_wait_for_a_start(20);
constexpr const char* unknown_request =
    "the request is empty, or of a kind that this server does not know";

std::int64_t creation_time(const fs::path& world_folder) {
  try {
    return Journal(world_folder, Database::Access::read).record().created_ms();
  } catch (const std::runtime_error&) {
    return std::numeric_limits<std::int64_t>::max();  // its own thread will say what is wrong
  }
}

void check_room(std::size_t worlds) {
  if (worlds > limits::worlds)
    throw InputError(fmt::format("a server can have at most {} worlds", limits::worlds));
}

}  // namespace

Scenario hosted_scenario(const std::string& source, const std::vector<std::string>& overrides,
                         std::optional<std::uint64_t> seed) {
  Scenario scenario = load_scenario(source, overrides);
  if (!scenario.map.ground.empty()) spdlog::info("{}", map_summary(scenario));
  scenario.seed = seed.value_or(scenario.seed);
  scenario.settings.suggest(scenario.settings.world().world_immigration, 1);
  return scenario;
}

WorldAdmin::WorldAdmin(DataFolder data, Worlds& worlds, const HostingOptions& hosting,
                       const SavingOptions& saving)
    : data_(std::move(data)),
      lock_(data_.lock_for_server()),
      worlds_(worlds),
      hosting_(hosting),
      saving_(saving) {}

const compute::Program& WorldAdmin::program() const {
  if (!program_) throw std::runtime_error("the server has no device");
  return *program_;
}

std::future<void> WorldAdmin::start(std::function<compute::Program()> open_device,
                                    std::vector<WorldPlan> plans) {
  const auto job = std::make_shared<std::packaged_task<void()>>(
      [this, open_device = std::move(open_device), plans = std::move(plans)]() mutable {
        program_ = open_device();
        std::vector<std::pair<std::int64_t, std::string>> others;
        for (const std::string& name : data_.world_names()) {
          if (std::ranges::count(plans, name, &WorldPlan::name) == 0)
            others.emplace_back(creation_time(data_.world(name)), name);
        }
        for (const auto& [name, scenario] : plans) {
          if (!scenario || data_.has_world(name)) continue;
          check_room(data_.world_names().size() + 1);
          create_world(program(), data_, data_.lock(name), *scenario);
          data_.set_stopped(name, false);
          spdlog::info("world {} has been created from {} with seed {}", name,
                       in_quotes(scenario->name), scenario->seed);
        }
        std::ranges::sort(others);
        for (const WorldPlan& plan : plans) resume(plan.name);
        for (const auto& [time, name] : others) resume(name);
        plans.clear();
        worlds_.finish_starting();
      });
  jobs_.add([job] { (*job)(); });
  return job->get_future();
}

void WorldAdmin::submit(PendingRequest pending) {
  const AdminHandler handler = handler_of(pending.request.admin());
  if (std::holds_alternative<WorldControl>(handler)) {
    pass_control(std::move(pending));
  } else if (const WorldChange* found = std::get_if<WorldChange>(&handler)) {
    jobs_.add([this, change = *found, pending = std::move(pending)]() mutable {
      pending.attempt([&] {
        pending.report = (this->*change)(pending.request.admin());
        spdlog::info("for {}: {}", in_quotes(pending.who), pending.report);
      });
    });
  } else {
    pending.reject(v1::Outcome::STATUS_INVALID, unknown_request);
  }
}

void WorldAdmin::pass_control(PendingRequest pending) {
  const v1::Admin admin = pending.request.admin();
  const std::shared_ptr<HostedWorld> world = worlds_.find(admin.world());
  if (!world) {
    pending.reject(v1::Outcome::STATUS_INVALID,
                   "no world named " + in_quotes(admin.world()) + " is running");
    return;
  }
  // The admin is not among the world's watchers, and would not hear if it stopped without
  // answering.
  const std::shared_ptr<PendingRequest> unanswered(
      new PendingRequest(pending), [](PendingRequest* left) {
        left->reject(v1::Outcome::STATUS_REFUSED, "the world has stopped");
        delete left;
      });
  pending.reply = [unanswered](v1::Result result) {
    std::exchange(unanswered->reply, nullptr)(std::move(result));
  };
  if (admin.has_set()) {
    *pending.request.mutable_command()->mutable_set_parameter() = admin.set();
  } else {
    *pending.request.mutable_control() = admin.control();
  }
  world->submit(std::move(pending));
}

const std::string& WorldAdmin::checked_name(const v1::Admin& admin, bool is_asked_for) const {
  data_.world(admin.world());
  if (!is_asked_for) throw InputError(unknown_request);
  return admin.world();
}

std::string WorldAdmin::on_create(const v1::Admin& admin) {
  const std::string& name = admin.world();
  if (data_.has_world(name) || worlds_.find(name))
    throw InputError("there is already a world named " + name);
  check_room(data_.world_names().size() + 1);
  const v1::CreateWorld& order = admin.create();
  const Scenario scenario =
      hosted_scenario(order.scenario(), {order.settings().begin(), order.settings().end()},
                      order.has_seed() ? std::optional(order.seed()) : std::nullopt);
  create_world(program(), data_, data_.lock(name), scenario);
  return host_and_report(name);
}

std::string WorldAdmin::on_start(const v1::Admin& admin) {
  const std::string& name = checked_name(admin, admin.start());
  if (const auto world = worlds_.find(name); world && !world->status().is_over())
    throw InputError("world " + name + " is running already");
  if (!worlds_.find(name)) check_room(worlds_.all().size() + 1);
  return host_and_report(name);
}

std::string WorldAdmin::on_stop(const v1::Admin& admin) {
  const std::string& name = checked_name(admin, admin.stop());
  stop(name, "an admin has stopped the world");
  worlds_.drop(name);
  data_.set_stopped(name, true);
  return "world " + name + " has stopped";
}

std::string WorldAdmin::on_remove(const v1::Admin& admin) {
  const std::string& name = checked_name(admin, admin.remove());
  stop(name, "an admin has deleted the world");
  worlds_.drop(name);
  data_.set_stopped(name, false);
  const fs::path kept = data_.remove(data_.lock(name));
  thin_replaced(data_, name, saving_.budget_bytes);
  return fmt::format(
      "world {} has been deleted; it is kept in {}. A --world option that names it will make it "
      "afresh",
      name, kept.string());
}

// A rewind or a reset that cannot be made is found out before the world is disturbed.
std::string WorldAdmin::on_rewind(const v1::Admin& admin) {
  Past past = read_past(data_.world(admin.world()));
  drop_damaged(past);
  cut(past, admin.rewind());
  return rewrite(admin.world(), "the world is being rewound",
                 [&](const WorldLock& world) { return restore(data_, world, std::move(past)); });
}

std::string WorldAdmin::on_undo(const v1::Admin& admin) {
  const std::string& name = checked_name(admin, admin.undo());
  const std::vector<fs::path> kept = data_.replaced(name);
  const fs::path earlier = kept.empty() ? "" : DataFolder(kept.back()).world(name);
  if (earlier.empty() || Journal::id_of(earlier) != Journal::id_of(data_.world(name)))
    throw InputError("world " + name + " has no rewind or reset that can be undone");
  Past past = read_past(earlier);
  drop_damaged(past);
  return rewrite(name, "the world is being put back as it was",
                 [&](const WorldLock& world) { return restore(data_, world, std::move(past)); });
}

std::string WorldAdmin::on_reset(const v1::Admin& admin) {
  const std::string& name = checked_name(admin, admin.reset());
  check_checksums(start_of(read_past(data_.world(name))));
  return rewrite(name, "the world is being reset",
                 [&](const WorldLock& world) { return reset_world(program(), data_, world); });
}

std::string WorldAdmin::rewrite(const std::string& name, const std::string& reason,
                                const std::function<fs::path(const WorldLock&)>& replace) {
  stop(name, reason);
  fs::path kept;
  try {
    kept = replace(data_.lock(name));
  } catch (const std::exception&) {
    if (!data_.is_stopped(name)) host(name);
    throw;
  }
  thin_replaced(data_, name, saving_.budget_bytes);
  return fmt::format("{}; what it was is kept in {}", host_and_report(name), kept.string());
}

void WorldAdmin::resume(const std::string& name) {
  if (data_.is_stopped(name)) {
    spdlog::warn("world {0} was stopped by an admin; to run it: formicary admin start {0}", name);
  } else {
    host(name);
  }
}

void WorldAdmin::host(const std::string& name) {
  const auto open = [program = program(), data = data_, name,
                     saving = saving_](const HostHooks& hooks) {
    return open_live(program, data, name, saving, hooks);
  };
  worlds_.put(std::make_shared<HostedWorld>(name, open, hosting_));
}

std::string WorldAdmin::host_and_report(const std::string& name) {
  data_.set_stopped(name, false);
  host(name);
  const auto has_started = [](const WorldStatus& status) {
    return status.phase != WorldStatus::Phase::starting;
  };
  const WorldStatus status =
      worlds_.find(name)->await(has_started, Clock::now() + longest_wait_for_a_start);
  if (status.is_lost()) throw std::runtime_error(status.trouble);
  return fmt::format("world {} {} tick {}", name,
                     has_started(status) ? "is at" : "is on its way to", status.tick);
}

void WorldAdmin::stop(const std::string& name, const std::string& reason) {
  if (const std::shared_ptr<HostedWorld> world = worlds_.find(name)) {
    world->stop(reason);
    world->await(&WorldStatus::is_over);
  }
}

}  // namespace formicary
