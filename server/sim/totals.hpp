// The names of the running totals in a census, for statistics and for saves.
#pragma once

#include <array>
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

struct Flow {
  std::string_view name;
  int sign = 0;
};

struct ColonyTotal {
  enum class Use : std::uint8_t {
    statistic,  // reported with the colony; no rule reads it, so it is not hashed
    accounts,   // rules may read it, and only the colony's player is told
  };
  std::string_view name;
  Use use = Use::statistic;
};

/// These are indexed by the constants in kernels/base/statistics.h.
#define FORMICARY_ROW(constant_name, ...) {__VA_ARGS__},
inline constexpr auto flows = std::to_array<Flow>({ENERGY_FLOWS(FORMICARY_ROW)});
inline constexpr auto causes_of_death =
    std::to_array<std::string_view>({CAUSES_OF_DEATH(FORMICARY_ROW)});
inline constexpr auto colony_totals = [] {
  using Use = ColonyTotal::Use;
  return std::to_array<ColonyTotal>({COLONY_TOTALS(FORMICARY_ROW)});
}();
#undef FORMICARY_ROW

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
