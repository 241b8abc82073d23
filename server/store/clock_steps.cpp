#include "store/clock_steps.hpp"

#include <algorithm>
#include <ranges>

#include "common/units.hpp"

namespace formicary {

void undo_clock_steps(std::vector<TimedPosition>& positions, std::int64_t now_ms) {
  // Threads stamp their records a little out of order, which is no step of the clock.
  constexpr std::int64_t least_step_ms = 5000;
  if (positions.empty()) return;
  TimedPosition next{positions.back().position, now_ms};
  std::int64_t shift_ms = 0;
  for (TimedPosition& timed : std::views::reverse(positions)) {
    if (const std::int64_t ahead_ms = timed.time_ms - shift_ms - next.time_ms;
        ahead_ms > least_step_ms) {
      // How long the gap really was is lost; it is taken to have been played at the usual speed.
      const auto ticks = static_cast<std::int64_t>(next.position.tick - timed.position.tick);
      shift_ms += ahead_ms + ticks / ticks_per_second * 1000;
    }
    timed.time_ms = std::min(timed.time_ms - shift_ms, next.time_ms);
    next = timed;
  }
}

}  // namespace formicary
