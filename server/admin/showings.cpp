#include "admin/showings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "admin/roles.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "host/delayed_timeline.hpp"
#include "host/replay_timeline.hpp"
#include "store/ladder.hpp"

namespace formicary {
namespace {

using Cause = v1::Farewell::Cause;

constexpr std::chrono::seconds longest_wait_for_a_start(5);

struct NotShown : std::runtime_error {
  NotShown(Cause why, const std::string& reason) : std::runtime_error(reason), cause(why) {}

  Cause cause;
};

v1::Game game_in(const HostedWorld& world) { return world.figures().statistics->game(); }

}  // namespace

Showings::Showings(DataFolder data, const Worlds& worlds, const ShowingOptions& options)
    : data_(std::move(data)), worlds_(worlds), options_(options) {}

void Showings::start(const compute::Program& program) {
  jobs_.add([this, program] { program_ = program; });
}

void Showings::open(Showing showing, std::int64_t account, Answer answer) {
  jobs_.add([this, showing = std::move(showing), account, answer = std::move(answer)] {
    try {
      close_the_unwanted();
      if (!program_ || worlds_.is_starting())
        throw NotShown(v1::Farewell::CAUSE_STARTING, "the server is starting");
      answer(showing.replay != 0 ? open_replay(showing.replay, account)
                                 : open_match(showing.world, account),
             {});
    } catch (const NotShown& refusal) {
      answer(nullptr, farewell(refusal.cause, refusal.what()));
    } catch (const std::exception& error) {
      answer(nullptr, farewell(v1::Farewell::CAUSE_WORLD_STOPPED, error.what()));
    }
  });
}

std::shared_ptr<HostedWorld> Showings::open_replay(std::uint64_t id, std::int64_t account) {
  const fs::path folder = replay_path(data_, id);
  if (!fs::exists(folder))
    throw NotShown(v1::Farewell::CAUSE_NO_SUCH_WORLD,
                   fmt::format("there is no replay {}; only the newest are kept", id));
  if (std::ranges::count(open_, account, &Open::account) >= limits::replays_open)
    throw NotShown(v1::Farewell::CAUSE_FULL,
                   fmt::format("you have {} replays open; close one", limits::replays_open));
  return host(fmt::format("replay-{}", id), {.account = account},
              [program = program_, folder](const HostHooks& hooks) {
                return formicary::open_replay(program.value(), read_past(folder), 0, hooks);
              });
}

std::shared_ptr<HostedWorld> Showings::open_match(const std::string& name, std::int64_t account) {
  const std::shared_ptr<HostedWorld> world = worlds_.find(name);
  if (!world)
    throw NotShown(v1::Farewell::CAUSE_NO_SUCH_WORLD,
                   "there is no world named " + in_quotes(name) +
                       "; if its match is over, the ladder has the replay");
  const v1::Game game = game_in(*world);
  // Land and nests do not go stale.
  if (const WorldStatus status = world->status();
      game.phase() != v1::PHASE_OVER && status.colony_with(player_id(status, account)) != 0)
    throw NotShown(v1::Farewell::CAUSE_NOT_ALLOWED,
                   "you have a seat in that match, so you cannot watch it");
  const auto shared = std::ranges::find_if(
      open_, [&](const Open& open) { return open.match == name && open.number == game.number(); });
  if (shared != open_.end()) return shared->world;
  if (game.phase() != v1::PHASE_PLAYING && game.phase() != v1::PHASE_PAUSED)
    throw NotShown(v1::Farewell::CAUSE_STARTING, "no match is being played there just now");
  const bool is_live = has_live_view(*world);
  const DelayedMatch match{
      (world->owner() ? data_.members_games() : data_).world(name), game.number(),
      game.first_tick(),
      std::chrono::ceil<std::chrono::seconds>(is_live ? Clock::duration() : options_.delay)};
  if (const std::uint64_t due = match.first_tick + ticks_until_shown(match.delay),
      tick = world->status().tick;
      tick < due) {
    throw NotShown(
        v1::Farewell::CAUSE_STARTING,
        fmt::format("spectators stay behind the players, so the match will be shown in {}",
                    time_in_words(due - tick + ticks_per_second, ticks_per_second)));
  }
  return host(name, {.match = name, .number = game.number(), .is_live = is_live},
              [program = program_, match](const HostHooks& hooks) {
                return open_delayed(program.value(), match, hooks);
              });
}

std::shared_ptr<HostedWorld> Showings::host(const std::string& name, Open open,
                                            const HostedWorld::Open& opener) {
  if (open_.size() >= options_.most) {
    throw NotShown(v1::Farewell::CAUSE_FULL,
                   fmt::format("the host allows {} replays and matches to be watched at a time",
                               options_.most));
  }
  open.world = std::make_shared<HostedWorld>(name, opener, HostingOptions{});
  open.world->await(
      [](const WorldStatus& status) { return status.phase != WorldStatus::Phase::starting; },
      Clock::now() + longest_wait_for_a_start);
  return open_.emplace_back(std::move(open)).world;
}

/// The last hold on each is this thread's, as a world that ends waits for its own.
void Showings::close_the_unwanted() {
  for (Open& open : open_) {
    const std::shared_ptr<HostedWorld> played = worlds_.find(open.match);
    const v1::Game game = played ? game_in(*played) : v1::Game();
    if (game.number() == open.number && played && game.phase() != v1::PHASE_OVER &&
        has_live_view(*played) != open.is_live) {
      open.world->stop(open.is_live ? "a player has ended the live view"
                                    : "the players have allowed a live view");
      open.match.clear();
    }
    if (open.world->status().is_over()) open.match.clear();
  }
  std::erase_if(open_, [](const Open& open) {
    return open.world.use_count() == 1 &&
           open.world->status().phase != WorldStatus::Phase::starting;
  });
  const std::scoped_lock lock(mutex_);
  std::erase_if(consents_, [&](const auto& entry) { return !worlds_.find(entry.first); });
}

void Showings::allow_live_view(const HostedWorld& world, std::uint64_t player, bool is_allowed) {
  const std::uint32_t number = game_in(world).number();
  const std::scoped_lock lock(mutex_);
  Consent& consent = consents_[world.name()];
  if (consent.number != number) consent = {number};
  if (is_allowed) {
    consent.players.insert(player);
  } else {
    consent.players.erase(player);
  }
  jobs_.add([this] { close_the_unwanted(); });
}

bool Showings::allows_live_view(const HostedWorld& world, std::uint64_t player) const {
  const std::uint32_t number = game_in(world).number();
  const std::scoped_lock lock(mutex_);
  const auto consent = consents_.find(world.name());
  return consent != consents_.end() && consent->second.number == number &&
         consent->second.players.contains(player);
}

bool Showings::has_live_view(const HostedWorld& world) const {
  const WorldStatus status = world.status();
  for (std::size_t number = 1; number < status.colony_ids.size(); number++) {
    const std::uint64_t player = status.colony_ids[number];
    if (status.people[number] && player != 0 && !allows_live_view(world, player)) return false;
  }
  return !status.colony_ids.empty();
}

}  // namespace formicary
