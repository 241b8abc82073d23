// What a live game needs of its host: the clock, who is connected, computer players, and turns.
// All that it decides reaches the world as commands, so a replay needs none of it.
#pragma once

#include <map>

#include "host/clock.hpp"
#include "host/computer_seats.hpp"
#include "host/job_thread.hpp"
#include "host/pending_request.hpp"
#include "host/watchers.hpp"

namespace formicary {

/// For the world's thread.
class GameDriver {
 public:
  /// `submit` hands a command to the world, and `wake` has `poll` called; both from any thread.
  GameDriver(const Watchers& watchers, std::function<void(PendingRequest)> submit,
             std::function<void()> wake, ReadClock now = Clock::now);

  /// After each tick and each batch of requests. Returns when it must be called at the latest.
  Clock::time_point poll(Game& game);

  /// Whether the game lets the world tick, turns apart.
  bool is_playing() const { return is_playing_; }
  /// It then ticks as fast as it can.
  bool is_lockstep() const { return is_lockstep_; }
  /// The tick at which lockstep is waiting for its players.
  std::optional<std::uint64_t> turn() const { return turn_; }
  /// As the pace has them.
  const std::vector<std::uint32_t>& missed_turns() const { return missed_turns_; }

 private:
  /// Held by each of some commands until it has its result. The last to let go wakes the world.
  using InFlight = std::shared_ptr<void>;

  Clock::time_point take_attendance(const Game& game, const Players& players);
  Clock::time_point limit_pause(const Game& game);
  void start_turn(Game& game);
  Clock::time_point await_turn(const Game& game, const Players& players);
  /// Sends a command once it is due, one at a time. Returns when to call again.
  Clock::time_point send_at(Clock::time_point due, const v1::Command& command);
  InFlight new_in_flight() const;
  void send(const Move& move, const InFlight& in_flight) const;

  const Watchers& watchers_;
  const std::function<void(PendingRequest)> submit_;
  const std::function<void()> wake_;
  const ReadClock now_;
  bool is_playing_ = true;
  bool is_lockstep_ = false;
  std::map<std::uint64_t, Clock::time_point> last_seen_;  // by colony id; never, while it is there
  Clock::time_point pause_ends_ = never;
  std::optional<std::pair<std::uint32_t, std::uint64_t>> last_turn_;  // the match and the tick
  std::optional<std::uint64_t> turn_;
  Clock::time_point turn_ends_;
  std::vector<std::uint32_t> missed_turns_;
  Clock::time_point next_send_;
  std::weak_ptr<void> own_in_flight_;
  std::weak_ptr<void> computers_in_flight_;
  std::mutex computers_mutex_;
  ComputerSeats computers_;
  JobThread jobs_;
};

}  // namespace formicary
