// Reading a world's past by today's clock, although the clock may have been set back meanwhile.
#pragma once

#include <cstdint>
#include <optional>

namespace formicary {

class ClockSteps {
 public:
  explicit ClockSteps(std::int64_t now_ms) : later_ms_(now_ms) {}

  /// For the times at which ticks were reached, the newest first. Where the clock went back, all
  /// earlier times are moved back with it, so that none is after the one before, or after now.
  std::int64_t corrected(std::uint64_t tick, std::int64_t time_ms);

 private:
  std::optional<std::uint64_t> later_tick_;
  std::int64_t later_ms_;
  std::int64_t shift_ms_ = 0;
};

}  // namespace formicary
