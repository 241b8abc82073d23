// The lists in kernels/base/columns.h, as checkpoints need them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/memory_plan.hpp"

namespace formicary {

struct SavedColumn {
  std::string_view name;
  int minimum = std::numeric_limits<int>::min();
  int maximum = std::numeric_limits<int>::max();
  int shift = 0;
  int bits = 32;
  std::optional<Mind> mind;  // the only one that has it
  std::size_t word = 0;      // of a row on the device

  int value_in(int packed) const;
  /// What a value adds to its word.
  std::uint32_t share_of(int value) const { return static_cast<std::uint32_t>(value) << shift; }
};

/// For a species, or SITE_POOL.
std::vector<SavedColumn> saved_columns(const Blueprint& blueprint, int pool);

/// Whether creatures of that mind have the column, and not another that shares its word.
bool is_used_by(Mind mind, const SavedColumn& column, const std::vector<SavedColumn>& all);

}  // namespace formicary
