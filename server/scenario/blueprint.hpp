// All that decides what a world allocates. A save holds it, in place of the scenario.
#pragma once

#include <array>

#include "kernels/base/layout.h"
#include "scenario/scenario.hpp"

namespace formicary {

struct Blueprint {
  std::uint64_t seed = 0;
  Settings settings;
  int colony_slots = 0;
  std::array<Capacity, GROUPS> capacities{};

  Extent extent() const { return extent_of(settings); }
};

Blueprint blueprint_of(const Scenario& scenario);

/// Raises a limit to hold what each owner starts with, and reserves what that leaves possible.
Capacity capacity_for(const Settings& settings, int limit, int owners,
                      const std::vector<std::int64_t>& at_start);

/// Workers of every species are in the ants' pool.
inline bool has_pool(const Settings& settings, int species) {
  return species == ant_species || !settings.species().at(species).is_worker();
}

}  // namespace formicary
