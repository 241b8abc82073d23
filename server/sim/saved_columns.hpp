// The columns of a saved creature or site. On the device several may share a word.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "sim/shape.hpp"

namespace formicary {

struct SavedColumn {
  std::string_view name;
  std::size_t word = 0;  // of a row on the device
  int minimum = std::numeric_limits<int>::min();
  int maximum = std::numeric_limits<int>::max();
  int shift = 0;
  int bits = 32;

  int value_in(int packed) const;
  /// What a value adds to its word.
  std::uint32_t share_of(int value) const { return static_cast<std::uint32_t>(value) << shift; }
};

/// For a species, or SPECIES_SLOTS for the sites. The ranges are those within which the kernels
/// stay inside their arrays. Columns that share a word are listed from its lowest bits up.
std::vector<SavedColumn> saved_columns(const Blueprint& blueprint, int pool);

}  // namespace formicary
