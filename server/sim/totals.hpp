// The names of the running totals in a census, for statistics and for saves.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "formicary/v1/world.pb.h"
#include "kernels/base/layout.h"
#include "scenario/settings.hpp"

namespace formicary {

inline std::uint64_t value_of(const Wide& wide) {
  return std::uint64_t{wide.high} << 32U | wide.low;
}

inline Wide wide_of(std::uint64_t value) {
  return {static_cast<unsigned>(value), static_cast<unsigned>(value >> 32U)};
}

inline void add_to(Wide& sum, std::uint64_t amount) { sum = wide_of(value_of(sum) + amount); }

/// Each thing that has a capacity: a species' name, or "nests", "piles" or "carcasses".
struct Group {
  int index = 0;
  std::string name;
};
std::vector<Group> groups_of(const Settings& settings);

struct Total {
  std::string name;
  Wide* value = nullptr;
  bool is_energy = false;
};
std::vector<Total> totals_of(Census& census, const Settings& settings);

/// By the ledger: its inflows less its outflows.
double energy_in_world(const v1::Statistics& statistics);

}  // namespace formicary
