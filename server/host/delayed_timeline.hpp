// A match that is still being played, run again from its journal some time behind, for spectators.
#pragma once

#include <memory>

#include "host/timeline.hpp"
#include "store/past.hpp"

namespace formicary {

struct DelayedMatch {
  fs::path world_folder;
  std::uint32_t number = 0;
  std::uint64_t first_tick = 0;
  /// Both by the clock and, until the match is over, in play, so that a pause does not close the
  /// gap.
  std::chrono::seconds delay{};
};

/// How long a match must have been played before there is anything to show.
std::uint64_t ticks_until_shown(std::chrono::seconds delay);

/// It ends with the match. Throws if none of that is old enough yet.
std::unique_ptr<Timeline> open_delayed(const compute::Program& program, const DelayedMatch& match,
                                       const HostHooks& hooks);

}  // namespace formicary
