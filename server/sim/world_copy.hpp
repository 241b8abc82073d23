// A copy of all that a World is, taken between two ticks. It is laid out as on the device, so that
// taking it is quick; store/checkpoint_codec.hpp turns it into what is stored.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/memory_plan.hpp"
#include "sim/sight.hpp"

namespace formicary {

/// Of each colony. None is null.
struct Sights : std::array<std::shared_ptr<const Sight>, OWNERS> {
  Sights() { fill(std::make_shared<Sight>()); }
};

struct WorldCopy {
  static constexpr std::size_t tiles_per_batch = 1024;

  Blueprint blueprint;
  std::uint64_t tick = 0;
  std::uint64_t changes = 0;
  Sights sights;
  std::array<Colony, OWNERS> colony_rules{};
  Census census{};
  std::vector<std::vector<int>> pools;        // each species, then the sites
  std::vector<std::uint8_t> terrain;          // the kinds of ground, then the heights
  std::map<int, std::vector<Planner>> minds;  // of each species of planners, by row
  std::vector<Patch> patches;
  std::vector<Plot> plots;                     // none without planners
  std::vector<Slot> slots;                     // the first is never used
  std::vector<std::vector<int>> tile_batches;  // the samples of each slot
};

}  // namespace formicary
