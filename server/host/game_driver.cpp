#include "host/game_driver.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "store/journal.hpp"

namespace formicary {
namespace {

// A command that the world cannot take just now is not sent again sooner.
constexpr std::chrono::milliseconds retry_period(250);

Clock::duration by_the_clock(const ParameterValue& seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds.number));
}

}  // namespace

GameDriver::GameDriver(const Watchers& watchers, std::function<void(PendingRequest)> submit,
                       std::function<void()> wake, ReadClock now)
    : watchers_(watchers),
      submit_(std::move(submit)),
      wake_(std::move(wake)),
      now_(std::move(now)) {}

Clock::time_point GameDriver::poll(Game& game) {
  const v1::SavedGame& saved = game.roster().game;
  if (saved.phase() == v1::PHASE_UNSPECIFIED) return never;
  is_playing_ = saved.phase() == v1::PHASE_OPEN || saved.phase() == v1::PHASE_PLAYING;
  is_lockstep_ = game.settings().world().game_lockstep.fixed != 0;
  const Players players = watchers_.players();
  const Clock::time_point next = std::min(take_attendance(game, players), limit_pause(game));
  if (saved.phase() == v1::PHASE_LOBBY) missed_turns_.clear();
  if (!is_playing_) {
    // After a pause, the same turn is taken again.
    if (std::exchange(turn_, std::nullopt)) last_turn_.reset();
    return next;
  }
  const std::pair current(saved.number(), game.tick());
  if ((game.tick() - saved.first_tick()) % game.settings().world().game_turn.fixed == 0 &&
      std::exchange(last_turn_, current) != current)
    start_turn(game);
  return std::min(next, await_turn(game, players));
}

GameDriver::InFlight GameDriver::new_in_flight() const {
  return {nullptr, [wake = wake_](void*) { wake(); }};
}

void GameDriver::send(const Move& move, const InFlight& in_flight) const {
  PendingRequest pending{.who = move.who, .reply = [in_flight](const v1::Result&) {}};
  *pending.request.mutable_command() = move.command;
  submit_(std::move(pending));
}

Clock::time_point GameDriver::take_attendance(const Game& game, const Players& players) {
  const Clock::time_point now = now_();
  Clock::time_point next = never;
  std::map<std::uint64_t, Clock::time_point> last_seen;
  for (int number = 1; number < OWNERS; number++) {
    const game::ColonyRecord& colony = game.roster().colonies.at(number);
    if (!colony.play.is_person()) continue;
    // One who has only just gone may have been there since the last call.
    const auto known = last_seen_.find(colony.id);
    const bool is_here = players.contains(colony.id);
    const Clock::time_point left =
        is_here ? never : (known == last_seen_.end() ? now : std::min(now, known->second));
    last_seen[colony.id] = left;
    if (is_here != colony.play.has_absence()) continue;
    const Clock::time_point due =
        is_here ? now : left + by_the_clock(game.settings().world().game_grace);
    v1::Command command;
    command.mutable_attendance()->set_colony_id(colony.id);
    command.mutable_attendance()->set_is_present(is_here);
    next = std::min(next, send_at(due, command));
  }
  last_seen_ = std::move(last_seen);
  return next;
}

Clock::time_point GameDriver::limit_pause(const Game& game) {
  const v1::SavedGame& saved = game.roster().game;
  if (saved.phase() != v1::PHASE_PAUSED) return pause_ends_ = never;
  pause_ends_ =
      std::min(pause_ends_, now_() + by_the_clock(game.settings().world().match_pause_length));
  v1::Command command;
  command.mutable_pause_match()->set_resume(true);
  return send_at(pause_ends_, command);
}

Clock::time_point GameDriver::send_at(Clock::time_point due, const v1::Command& command) {
  const Clock::time_point now = now_();
  if (now < std::max(due, next_send_)) return std::max(due, next_send_);
  next_send_ = now + retry_period;
  if (own_in_flight_.expired()) {
    const InFlight in_flight = new_in_flight();
    own_in_flight_ = in_flight;
    send({server_name, command}, in_flight);
  }
  return next_send_;
}

void GameDriver::start_turn(Game& game) {
  if (is_lockstep_) {
    turn_ = game.tick();
    turn_ends_ = now_() + by_the_clock(game.settings().world().game_patience);
  }
  // Computers that are still busy miss a turn.
  if (!computers_in_flight_.expired()) return;
  const std::scoped_lock lock(computers_mutex_);
  if (!computers_.look(game)) return;
  const InFlight in_flight = new_in_flight();
  computers_in_flight_ = in_flight;
  jobs_.add([this, in_flight] {
    try {
      const std::scoped_lock playing(computers_mutex_);
      for (const Move& move : computers_.play()) send(move, in_flight);
    } catch (const std::exception& error) {
      spdlog::error("the computer players have missed a turn: {}", error.what());
    }
  });
}

Clock::time_point GameDriver::await_turn(const Game& game, const Players& players) {
  if (!turn_) return never;
  std::vector<int> awaited;
  for (int number = 1; number < OWNERS; number++) {
    const game::ColonyRecord& colony = game.roster().colonies.at(number);
    if (!colony.is_active() || !colony.play.is_person() || colony.play.has_absence()) continue;
    const auto player = players.find(colony.id);
    if (player == players.end() || player->second != turn_) awaited.push_back(number);
  }
  // Computers always get their turn, so that the patience decides nothing for them.
  if (turn_ == game.tick() && !computers_in_flight_.expired()) return never;
  if (turn_ == game.tick() && !awaited.empty() && now_() < turn_ends_) return turn_ends_;
  for (const int number : awaited) {
    missed_turns_.resize(std::max<std::size_t>(missed_turns_.size(), number));
    missed_turns_[number - 1]++;
  }
  turn_.reset();
  return never;
}

}  // namespace formicary
