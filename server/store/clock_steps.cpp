#include "store/clock_steps.hpp"

#include <algorithm>

#include "common/units.hpp"

namespace formicary {

std::int64_t ClockSteps::corrected(std::uint64_t tick, std::int64_t time_ms) {
  // Threads stamp their records a little out of order, which is no step of the clock.
  constexpr std::int64_t least_step_ms = 5000;
  if (const std::int64_t ahead_ms = time_ms - shift_ms_ - later_ms_; ahead_ms > least_step_ms) {
    // How long the gap really was is lost; it is taken to have been played at the usual speed.
    const auto ticks = static_cast<std::int64_t>(later_tick_.value_or(tick) - tick);
    shift_ms_ += ahead_ms + ticks / ticks_per_second * 1000;
  }
  later_tick_ = tick;
  return later_ms_ = std::min(time_ms - shift_ms_, later_ms_);
}

}  // namespace formicary
