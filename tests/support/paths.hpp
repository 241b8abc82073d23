// Asking planners for paths across a map.
#pragma once

#include "tests/support/world.hpp"

namespace formicary::test {

inline std::uint64_t id_of(const CreatureRow& row) {
  return std::uint64_t{static_cast<std::uint32_t>(row.id_high)} << 32U |
         static_cast<std::uint32_t>(row.id_low);
}

struct Problem {
  TilePlace from;
  TilePlace to;
};

/// The cost of the path that a planner finds for each, or 0.
std::vector<int> planned_costs(Scenario scenario, const std::vector<Problem>& problems);

}  // namespace formicary::test
