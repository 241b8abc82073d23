// A copy of all that a world is, taken between two ticks. It is laid out as on the device, so that
// taking it is quick; sim/state_codec turns it into what is stored.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "formicary/v1/save.pb.h"
#include "sim/shape.hpp"
#include "sim/sight.hpp"

namespace formicary {

struct ColonyRecord {
  std::string name;  // empty if the slot has never been used
  std::uint32_t colour = 0;
  std::uint64_t id = 0;  // what its player is known by; in a game, the player's own
  bool is_finished = false;
  std::shared_ptr<const Sight> sight = std::make_shared<Sight>();
  v1::SavedPlay play;

  bool is_active() const { return !name.empty() && !is_finished; }
};

struct State {
  static constexpr std::size_t tiles_per_batch = 1024;

  Blueprint blueprint;
  std::uint64_t tick = 0;
  std::uint64_t changes = 0;
  std::array<ColonyRecord, OWNERS> colonies;
  std::array<Colony, OWNERS> colony_rules{};
  Census census{};
  v1::SavedGame game;
  std::vector<std::vector<int>> pools;        // each species, then the sites
  std::vector<std::uint8_t> terrain;          // the kinds of ground, then the heights
  std::map<int, std::vector<Planner>> minds;  // of each species of planners, by row
  std::vector<Patch> patches;
  std::vector<Plot> plots;                     // none without planners
  std::vector<Slot> slots;                     // the first is never used
  std::vector<std::vector<int>> tile_batches;  // the samples of each slot
};

}  // namespace formicary
