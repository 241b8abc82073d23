// When a world's next tick and next frame are due.
#pragma once

#include <cstdint>
#include <optional>

#include "host/clock.hpp"
#include "host/pending_request.hpp"

namespace formicary {

class Pacer {
 public:
  Pacer(bool is_paused, float speed, ReadClock now = Clock::now);

  /// Decides a pause, a step or a change of speed, and leaves any other request as it is.
  void control(PendingRequest& pending);

  /// What keeps the world from ticking besides a pause. Only one that is hindered runs no steps,
  /// and one that waits for a turn does not count as paused.
  enum class Hold : std::uint8_t { none, waiting, resting, hindered };
  void hold(Hold hold);
  /// Has a tick due whenever it is running.
  void hurry() { next_tick_ = std::min(next_tick_, now_()); }

  /// Whether to run a tick now, or make a frame. If so, it is counted as done.
  bool take_tick();
  bool take_frame();

  /// When either of those could next be true, or the rate achieved could change.
  Clock::time_point next_due(bool is_watched) const;
  v1::Pace pace() const;
  /// For some seconds it has been slower than real time, and than it was asked to be.
  bool is_overloaded() const;
  /// Between two ticks while it has been running.
  Clock::duration longest_gap() const { return longest_gap_; }

 private:
  bool is_running() const { return !is_paused_ && hold_ == Hold::none; }

  ReadClock now_;
  bool is_paused_;
  float speed_;
  Hold hold_ = Hold::none;
  std::uint32_t steps_left_ = 0;
  Clock::time_point next_tick_ = now_();
  Clock::time_point next_frame_ = next_tick_;
  bool is_frame_put_off_ = false;  // only once, as at high speeds a tick is always about to come
  Clock::time_point rate_measured_at_ = next_tick_;
  std::optional<Clock::time_point> last_tick_;
  Clock::duration longest_gap_{};
  int ticks_since_measured_ = 0;
  std::uint64_t ticks_since_frame_ = 0;
  float rate_ = 0;
  int slow_seconds_ = 0;
};

}  // namespace formicary
