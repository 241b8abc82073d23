// The past of a world, played to viewers. It changes nothing on the disk.
#pragma once

#include <memory>

#include "host/timeline.hpp"
#include "store/past.hpp"

namespace formicary {

/// Its first goal is `tick`, or the nearest that the past has.
std::unique_ptr<Timeline> open_replay(const compute::Program& program, Past past,
                                      std::uint64_t tick, const HostHooks& hooks);

}  // namespace formicary
