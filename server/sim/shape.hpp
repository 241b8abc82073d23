// The sizes of everything in a world, worked out from its scenario before anything is allocated.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "compute/device.hpp"
#include "kernels/base/layout.h"
#include "scenario/scenario.hpp"

namespace formicary {

#define FORMICARY_PLAIN_COLUMN(name) int name = 0;
#define FORMICARY_PLAIN_HALVES(low, high) \
  std::int16_t low = 0;                   \
  std::int16_t high = 0;
struct CreatureRow {
  CREATURE_COLUMNS(FORMICARY_PLAIN_COLUMN, FORMICARY_PLAIN_HALVES)
};
struct SiteRow {
  SITE_COLUMNS(FORMICARY_PLAIN_COLUMN, FORMICARY_PLAIN_HALVES)
};
#undef FORMICARY_PLAIN_COLUMN
#undef FORMICARY_PLAIN_HALVES

/// Where a column of a row is, in words from the start of a pool with that many columns.
constexpr std::size_t word_index(std::size_t columns, std::size_t row, std::size_t column) {
  return (row / LANES * columns + column) * PITCH + row % LANES;
}

constexpr std::size_t pool_words(std::size_t columns, std::size_t rows) {
  return (rows + LANES - 1) / LANES * columns * PITCH;
}

/// The memory through which so many rows are sorted: that of their plans and marks.
std::size_t spare_words(std::size_t rows);

template <typename Row>
Row row_of(const std::vector<int>& words, std::size_t row) {
  std::array<int, sizeof(Row) / sizeof(int)> columns{};
  for (std::size_t column = 0; column < columns.size(); column++)
    columns[column] = words[word_index(columns.size(), row, column)];
  return std::bit_cast<Row>(columns);
}

/// The x and y of a vector that the kernels keep in one word.
constexpr std::array<int, 2> unpacked(int word) {
  return {static_cast<std::int16_t>(word),
          static_cast<std::int16_t>((static_cast<std::uint32_t>(word) + 0x8000U) >> 16U)};
}

/// The cell of a place, as Colony.site holds it.
constexpr int packed_site(int x, int y) { return 1 + y / CELL * CELL + x / CELL; }

/// All that decides what a world allocates. A save holds it, in place of the scenario.
struct Blueprint {
  std::uint64_t seed = 0;
  Settings settings;
  int colony_slots = 0;
  std::array<Capacity, GROUPS> capacities{};

  Extent extent() const { return extent_of(settings); }
};

Blueprint blueprint_of(const Scenario& scenario);

/// A named array on the device. The name is that of the kernel parameter that takes it.
struct ArrayShape {
  std::string_view name;
  std::size_t bytes = 0;
  bool starts_zero = false;
};

struct PoolShape {
  int index = 0;    // a species, or SITE_POOL
  int words = 0;    // columns
  int limit = 0;    // living rows
  int storage = 0;  // rows, with space for those that are gone but not yet swept away
  std::vector<ArrayShape> arrays;  // that only its mind needs
};

struct Shape {
  World world{};
  std::vector<PoolShape> pools;  // each species, then the sites
  std::vector<ArrayShape> arrays;
  std::size_t tile_slots = 0;
  int widest_carcass = 0;  // a radius
};

Shape shape_of(const Blueprint& blueprint);

/// The limits allow every colony scent everywhere, which is far more than ants lay. So on a small
/// device the scent array is cut down, to no less than a quarter. Returns the slots that it holds.
/// Throws InputError, with the bytes needed and available, if the device cannot hold even that.
std::size_t fit_to_device(Shape& shape, const compute::Device& device, const std::string& name,
                          std::string_view way_out);

}  // namespace formicary
