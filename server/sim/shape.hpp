// The sizes of everything in a world, worked out from its scenario before anything is allocated.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "compute/device.hpp"
#include "kernels/layout.h"
#include "scenario/scenario.hpp"

namespace formicary {

#define FORMICARY_PLAIN_COLUMN(name) int name = 0;
struct CreatureRow {
  CREATURE_COLUMNS(FORMICARY_PLAIN_COLUMN)
};
struct SiteRow {
  SITE_COLUMNS(FORMICARY_PLAIN_COLUMN)
};
#undef FORMICARY_PLAIN_COLUMN

/// Where a column of a row is, in words from the start of a pool with that many columns.
constexpr std::size_t word_index(std::size_t columns, std::size_t row, std::size_t column) {
  return (row / LANES * columns + column) * PITCH + row % LANES;
}

constexpr std::size_t pool_words(std::size_t columns, std::size_t rows) {
  return (rows + LANES - 1) / LANES * columns * PITCH;
}

/// A named array on the device. The name is that of the kernel parameter that takes it.
struct ArrayShape {
  std::string_view name;
  std::size_t bytes = 0;
  bool starts_zero = false;
};

struct PoolShape {
  int index = 0;    // a species, or SPECIES_SLOTS for the sites
  int words = 0;    // columns
  int limit = 0;    // living rows
  int storage = 0;  // rows, with space for those that are gone but not yet swept away
  int first_landmark = 0;
  std::vector<ArrayShape> arrays;
};

struct Shape {
  World world{};
  std::vector<PoolShape> pools;  // each species, then the sites
  std::vector<ArrayShape> arrays;
  std::size_t tile_slots = 0;
};

Shape shape_of(const Scenario& scenario);

/// Throws InputError, with the bytes needed and available, if the device cannot hold the shape.
void check_fits(const Shape& shape, const compute::Device& device, const std::string& name);

}  // namespace formicary
