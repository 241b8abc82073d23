#include <malloc.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>

#include "admin/announcer.hpp"
#include "admin/member_services.hpp"
#include "cli/subcommands.hpp"
#include "cli/supervisor.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "compute/vendors.hpp"
#include "game/wording.hpp"
#include "net/connection_budget.hpp"
#include "net/web_files.hpp"
#include "store/journal.hpp"

namespace formicary::cli {
namespace {

std::vector<WorldPlan> plan_worlds(const ServeArguments& arguments, const DataFolder& data) {
  std::vector<std::string> wanted = arguments.worlds;
  if (wanted.empty() && data.world_names().empty()) wanted = {"main=meadow"};
  std::vector<WorldPlan> plans;
  for (const std::string& text : wanted) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos)
      throw InputError("--world takes NAME=SCENARIO, such as main=meadow, not " + in_quotes(text));
    const std::string name = text.substr(0, equals);
    const std::string source = text.substr(equals + 1);
    if (std::ranges::count(plans, name, &WorldPlan::name) > 0)
      throw InputError("two worlds are named " + name);
    if (data.has_world(name)) {
      spdlog::info(
          "world {0} exists, so it is resumed and {1} is not read; to start afresh, use another "
          "name or `formicary admin delete {0}`",
          name, in_quotes(source));
      plans.push_back({name});
    } else {
      plans.push_back({name, hosted_scenario(source, arguments.overrides, arguments.seed)});
    }
  }
  if (const std::vector<std::string> old = data.world_names();
      (arguments.seed || !arguments.overrides.empty()) && !old.empty()) {
    spdlog::warn(
        "--set and --seed apply only to new worlds, not to {}; a god can change live parameters "
        "in the viewer",
        joined(old));
  }
  return plans;
}

/// Says where something that an admin has set for one world outweighs an option.
void note_exceptions(const ServeArguments& arguments, const DataFolder& data, Accounts& accounts) {
  for (const std::string& name : data.world_names()) {
    v1::WorldRecord record;
    try {
      record = Journal(data.world(name), Database::Access::read).record();
    } catch (const std::runtime_error&) {
      continue;  // its own thread will say what is wrong
    }
    if (const v1::Strangers rule = accounts.access(record.id()).strangers;
        rule != v1::STRANGERS_UNSPECIFIED && rule != arguments.strangers) {
      spdlog::info(
          "--strangers does not apply to world {0}, whose own rule is {1}; `formicary admin "
          "strangers {0} default` ends that",
          name, name_of(rule));
    }
    if (record.pauses_when_empty() && !arguments.pauses_when_empty)
      spdlog::info("world {0} rests when empty, until `formicary admin pause-when-empty {0} off`",
                   name);
  }
}

void note_backup(Accounts& accounts) {
  const std::optional<std::int64_t> made_ms = accounts.backup_time();
  if (!made_ms) return;
  spdlog::warn(
      "the accounts are from a backup made at {}, {:.1f} days ago, and know of no later bans, "
      "revoked links or replaced tokens; see `formicary admin list` and `invitations`",
      time_text(*made_ms), static_cast<double>(now_ms() - *made_ms) / 86'400'000);
  accounts.add(LoggedAction{now_ms(), server_name, "", "started from that backup"});
}

void advise(const ServeArguments& arguments, const DataFolder& data, const std::string& world,
            const Server& server) {
  spdlog::info("worlds are kept in {}", data.path().string());
  spdlog::info("the admin's token is in {}", data.admin_token_path().string());
  const std::string prefix = arguments.exec_prefix.empty() ? "" : arguments.exec_prefix + " ";
  const std::string folder =
      arguments.data.empty() ? "" : " --data " + shell_word(data.path().string());
  spdlog::info("for a link that lets friends in, run: {}formicary admin invite{}", prefix, folder);
  spdlog::info(
      "for an invitation, as a god, player or spectator, run: {}formicary admin invite {} god{}",
      prefix, world, folder);
  if (arguments.security.is_insecure)
    spdlog::warn("with --insecure, tokens may cross the internet unencrypted");
  if (arguments.strangers == v1::STRANGERS_GOD)
    spdlog::warn("anyone who can reach {} can command these worlds", server.address().authority());
}

ConnectionBudget fit_connections(std::size_t wanted) {
  const auto most_open_files = static_cast<std::size_t>(sysconf(_SC_OPEN_MAX));
  const ConnectionBudget budget = budget_connections(wanted, most_open_files);
  if (budget.admitted < wanted) {
    spdlog::warn(
        "a limit of {} open files leaves room for {} connections, not {}; for more, raise the hard "
        "limit (ulimit -Hn)",
        most_open_files, budget.admitted, wanted);
  }
  return budget;
}

/// Left to itself, glibc lets the heap of each thread keep up to 64 MiB that a world has freed.
void limit_spare_memory() {
  // NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread yet
  mallopt(M_TRIM_THRESHOLD, 1 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);  // the most that it would have come to
  // NOLINTEND(concurrency-mt-unsafe)
}

void leave_address(const DataFolder& data, const Address& address) {
  try {
    NewFile file(data.address_path());
    file.write(address.url() + "\n");
    file.finish();
  } catch (const DiskError& error) {
    spdlog::warn("{}; `formicary admin` will need --server", error.what());
  }
}

}  // namespace

void serve_command(const ServeArguments& arguments) {
  limit_spare_memory();
  Supervisor supervisor;
  const ConnectionBudget connections = fit_connections(arguments.connections);
  const NetOptions net{parse_address(arguments.listen), arguments.security,
                       arguments.bytes_per_second, usual_web_folder(), connections.before_hello};
  plan_security(net.security, net.listen, "localhost");  // to refuse it before anything is written
  if (!arguments.webhook.empty()) check_webhook_url(arguments.webhook);
  const DataFolder data(arguments.data);
  compute::keep_kernels_in(data.path() / "cache");
  compute::load_drivers();
  std::vector<WorldPlan> plans = plan_worlds(arguments, data);
  const HostingOptions hosting{arguments.paused, arguments.pauses_when_empty, arguments.hang_time};
  Worlds worlds;
  std::unique_ptr<MemberServices> services;
  const SavingOptions saving{arguments.checkpoint_period, arguments.budget_bytes,
                             [&](const fs::path& folder) { services->results.collect(folder); }};
  WorldAdmin world_admin(data, worlds, hosting, saving);
  services = std::make_unique<MemberServices>(
      data, worlds,
      MemberGameOptions{arguments.matches, arguments.matches_each, arguments.sandboxes,
                        arguments.map_files},
      ShowingOptions{arguments.showings, arguments.spectator_delay}, hosting, saving);
  Accounts accounts = Accounts::open(data);
  if (!arguments.admin_token.empty()) accounts.renew_admin_token(data, arguments.admin_token);
  note_exceptions(arguments, data, accounts);
  note_backup(accounts);
  Sessions sessions(
      data, std::move(accounts), worlds,
      {arguments.strangers, connections.admitted,
       arguments.metrics_token.empty() ? usual_metrics_token(data) : arguments.metrics_token,
       arguments.name, services.get()});
  std::optional<BackupSchedule> backups;
  if (!arguments.backup_to.empty()) {
    make_folder(arguments.backup_to);
    backups.emplace(data, BackupPlan{arguments.backup_to, "", arguments.backups_kept},
                    arguments.backup_period);
  }
  Server server(net, {worlds, sessions, &world_admin, backups ? &*backups : nullptr});
  if (!arguments.webhook.empty()) {
    const auto announcer =
        std::make_shared<Announcer>(WebhookOptions{arguments.webhook}, server.public_address(),
                                    worlds, backups ? &*backups : nullptr);
    services->results.tell([announcer](const v1::KeptResult& kept) { announcer->announce(kept); });
  }
  leave_address(data, server.address());
  advise(arguments, data, plans.empty() ? data.world_names().front() : plans.front().name, server);
  const auto start = [&] {
    return services->start(supervisor.watch(open_device(arguments.device)));
  };
  supervisor.run(world_admin.start(start, std::move(plans)), worlds, server, hosting.hang_time);
}

}  // namespace formicary::cli
