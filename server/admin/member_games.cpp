#include "admin/member_games.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "admin/world_admin.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "game/roster.hpp"
#include "store/creation.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

using game::Refusal;

constexpr const char* sandbox_scenario = "glade";
constexpr std::size_t name_bytes = 6;  // of chance, as a name is all that it takes to find a match
constexpr std::chrono::seconds longest_wait_for_a_start(20);

bool is_in_play(const WorldStatus& status) {
  return status.game == v1::PHASE_PLAYING || status.game == v1::PHASE_PAUSED;
}

void seat_computers(Game& game, const std::string& computer) {
  for (int seat = 1; seat <= game.roster().slots; seat++) {
    v1::Command command;
    command.mutable_set_computer()->set_colony(seat);
    command.mutable_set_computer()->set_computer(computer);
    if (const v1::Outcome outcome = game.apply(command);
        outcome.status() != v1::Outcome::STATUS_APPLIED)
      throw InputError(outcome.reason());
  }
}

}  // namespace

MemberGames::MemberGames(const DataFolder& data, Worlds& worlds, ResultArchive& archive,
                         MemberGameOptions options, HostingOptions hosting, SavingOptions saving,
                         ReadClock now)
    : folder_(data.members_games()),
      worlds_(worlds),
      archive_(archive),
      options_(std::move(options)),
      hosting_(std::move(hosting)),
      saving_(std::move(saving)),
      now_(std::move(now)) {
  std::vector<std::string> sources = {"arena", "duel"};
  sources.insert(sources.end(), options_.map_files.begin(), options_.map_files.end());
  for (const std::string& source : sources) {
    Map map{source};
    map.choice.set_name(valid_text(fs::path(source).stem().string()));
    if (std::ranges::any_of(
            maps_, [&](const Map& other) { return other.choice.name() == map.choice.name(); }))
      throw InputError("two maps are named " + in_quotes(map.choice.name()));
    const double seconds =
        load_scenario(source, {"match.seats=2"}).settings.world().match_length.number;
    map.choice.set_length_seconds(std::clamp(static_cast<std::uint32_t>(seconds),
                                             limits::shortest_match_seconds,
                                             limits::longest_match_seconds));
    maps_.push_back(std::move(map));
  }
}

void MemberGames::resume(const compute::Program& program) {
  std::promise<void> done;
  jobs_.add([&] {
    program_ = program;
    for (const std::string& name : folder_.world_names()) {
      v1::Owner owner;
      try {
        owner = Journal(folder_.world(name), Database::Access::read).record().owner();
      } catch (const std::runtime_error&) {
        owner.set_is_sandbox(true);  // nobody's; its own thread will say what is wrong
      }
      host(name, owner);
    }
    done.set_value();
  });
  done.get_future().wait();
}

void MemberGames::describe(v1::Door& door) const {
  door.set_has_sandboxes(options_.sandboxes > 0);
  if (options_.matches == 0 || options_.matches_each == 0) return;
  for (const Map& map : maps_) *door.add_maps() = map.choice;
}

void MemberGames::start(std::int64_t account, PendingRequest pending) {
  jobs_.add([this, account, pending = std::move(pending)]() mutable {
    pending.attempt([&] {
      const v1::NewGame& order = pending.request.door().start();
      v1::Owner owner;
      owner.set_account(account);
      owner.set_name(pending.who);
      owner.set_is_sandbox(order.is_sandbox());
      owner.set_is_listed(order.is_listed() && !order.is_sandbox());
      pending.door.emplace().set_started(create(owner, order));
    });
  });
}

/// A game that has failed holds nothing but its files, and does not count.
std::optional<std::string> MemberGames::fault_in_room(const v1::Owner& owner) const {
  std::size_t in_all = 0;
  std::size_t own = 0;
  for (const auto& [name, game] : games_) {
    if (game.owner.is_sandbox() != owner.is_sandbox() || game.world->status().is_lost()) continue;
    in_all++;
    if (game.owner.account() == owner.account()) own++;
  }
  if (owner.is_sandbox()) {
    if (own > 0) return "you have a sandbox already; close it to start another";
    if (in_all < options_.sandboxes) return std::nullopt;
    return fmt::format("the host allows {} sandboxes, and none is free", options_.sandboxes);
  }
  if (own >= options_.matches_each)
    return fmt::format("a member may have {} matches at a time; finish or close one of yours",
                       options_.matches_each);
  if (in_all < options_.matches) return std::nullopt;
  return fmt::format("the host allows {} matches at a time; try again when one has ended",
                     options_.matches);
}

Scenario MemberGames::scenario_for(const v1::NewGame& order) const {
  const std::uint64_t seed = std::stoull(random_text(sizeof(std::uint64_t)), nullptr, 16);
  if (order.is_sandbox()) return hosted_scenario(sandbox_scenario, {}, seed);
  const auto map = std::ranges::find_if(maps_, [&](const Map& one) {
    return order.map().empty() || one.choice.name() == order.map();
  });
  if (map == maps_.end())
    throw InputError("this server offers no map named " + in_quotes(order.map()));
  const std::uint32_t seats = order.seats() == 0 ? 2 : order.seats();
  const std::uint32_t seconds =
      order.length_seconds() == 0 ? map->choice.length_seconds() : order.length_seconds();
  game::checked_range("the number of seats", seats, 2, limits::seats);
  game::checked_range("the length in seconds", seconds, limits::shortest_match_seconds,
                      limits::longest_match_seconds);
  return hosted_scenario(
      map->source,
      {fmt::format("match.seats={}", seats), fmt::format("match.teams={}", order.teams()),
       fmt::format("match.length={}", seconds)},
      seed);
}

std::string MemberGames::create(v1::Owner owner, const v1::NewGame& order) {
  if (!program_) throw Refusal("the server is starting; try again in a moment");
  if (fault_in_room(owner)) tend_all({});
  if (const std::optional<std::string> fault = fault_in_room(owner)) throw Refusal(*fault);
  const Scenario scenario = scenario_for(order);
  std::string name = (owner.is_sandbox() ? "sandbox-" : "match-") + random_text(name_bytes);
  try {
    create_world(*program_, folder_, folder_.lock(name), scenario,
                 [&](Game& game, v1::WorldRecord& record) {
                   if (!owner.is_sandbox()) seat_computers(game, order.computer());
                   *record.mutable_owner() = owner;
                   record.set_pauses_when_empty(true);
                 });
    host(name, owner);
    const WorldStatus status = games_.at(name).world->await(
        [](const WorldStatus& now) { return now.phase != WorldStatus::Phase::starting; },
        Clock::now() + longest_wait_for_a_start);
    if (status.is_lost()) throw std::runtime_error(status.trouble);
  } catch (const std::exception&) {
    remove(name, true);
    throw;
  }
  spdlog::info("{} has started {}, from {}", in_quotes(owner.name()), name,
               in_quotes(scenario.name));
  return name;
}

void MemberGames::host(const std::string& name, const v1::Owner& owner) {
  const auto open = [program = program_, folder = folder_, name,
                     saving = saving_](const HostHooks& hooks) {
    return open_live(program.value(), folder, name, saving, hooks);
  };
  const auto world = std::make_shared<HostedWorld>(
      name, open, HostingOptions{.hang_time = hosting_.hang_time, .owner = owner});
  games_[name] = {world, owner, now_()};
  worlds_.put(world);
}

void MemberGames::close(std::string name, std::optional<std::int64_t> account,
                        PendingRequest pending) {
  jobs_.add([this, name = std::move(name), account, pending = std::move(pending)]() mutable {
    pending.attempt([&] {
      const auto game = games_.find(name);
      if (game == games_.end() || (account && account != game->second.owner.account()))
        throw InputError("you have no game named " + in_quotes(name));
      const v1::Phase phase = game->second.world->status().game;
      if (account && !game->second.owner.is_sandbox() && phase != v1::PHASE_LOBBY &&
          phase != v1::PHASE_OVER)
        throw Refusal("the match is being played; finish it, or surrender, first");
      remove(name, !account);
      pending.report = name + " has been deleted";
    });
  });
}

void MemberGames::close_sandbox_of(std::int64_t account) {
  jobs_.add([this, account] {
    for (const auto& [name, game] : games_) {
      if (game.owner.is_sandbox() && game.owner.account() == account) close(name, std::nullopt, {});
    }
  });
}

void MemberGames::remove(const std::string& name, bool at_any_cost) {
  if (const auto game = games_.find(name); game != games_.end()) {
    HostedWorld& world = *game->second.world;
    world.stop("the game has been closed");
    const bool is_saved = !world.await(&WorldStatus::is_over).is_lost();
    const bool is_kept = game->second.owner.is_sandbox() ||
                         (archive_.collect(folder_.world(name)).get() && is_saved);
    if (!is_kept && !at_any_cost) {
      host(name, v1::Owner(game->second.owner));
      throw std::runtime_error("its result could not be kept, so it stays for now");
    }
    worlds_.drop(name);
    games_.erase(game);
  }
  folder_.erase(folder_.lock(name));
  malloc_trim(0);  // for the gaps that it has left in the heaps
}

void MemberGames::tend(const std::string& name, Clock::duration empty_when_over) {
  Hosted& game = games_.at(name);
  const WorldStatus status = game.world->status();
  if (status.viewers > 0 || status.phase != WorldStatus::Phase::running ||
      !status.trouble.empty() || game.owner.is_sandbox()) {
    game.empty_since = now_();
    return;
  }
  const Clock::duration empty_for = now_() - game.empty_since;
  if (!is_in_play(status)) {
    if (empty_for >= (status.game == v1::PHASE_OVER ? empty_when_over : limits::empty_before_play))
      remove(name, false);
  } else if (empty_for >= limits::empty_in_play) {
    // So that leaving is no way out of a loss.
    PendingRequest pending{.who = server_name};
    pending.request.mutable_control()->set_pause_when_empty(false);
    pending.reply = [](const v1::Result&) {};
    game.world->submit(std::move(pending));
    game.empty_since = now_();
  }
}

void MemberGames::tend_all(Clock::duration empty_when_over) {
  std::vector<std::string> names;
  names.reserve(games_.size());
  for (const auto& [name, game] : games_) names.push_back(name);
  for (const std::string& name : names) {
    try {
      tend(name, empty_when_over);
    } catch (const std::exception& error) {
      spdlog::error("{} cannot be removed: {}", name, error.what());
    }
  }
}

}  // namespace formicary
