// Reading a world's past by today's clock, although the clock may have been set back meanwhile.
#pragma once

#include <cstdint>
#include <vector>

#include "store/checkpoint_file.hpp"

namespace formicary {

/// When a world was at a position.
struct TimedPosition {
  Position position;
  std::int64_t time_ms = 0;
};

/// For positions in the order in which they were reached. Where the clock went back, moves all
/// earlier times back with it, so that they rise, and none is after `now_ms`.
void undo_clock_steps(std::vector<TimedPosition>& positions, std::int64_t now_ms);

}  // namespace formicary
