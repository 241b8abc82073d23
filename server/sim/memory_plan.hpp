// The sizes of everything in a world, worked out from its scenario before anything is allocated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "compute/device.hpp"
#include "scenario/blueprint.hpp"
#include "sim/rows.hpp"

namespace formicary {

/// What the kernels know of a world apart from its parameters and its contents.
using WorldLayout = ::World;

/// The memory through which so many rows are sorted: that of their plans and marks.
std::size_t spare_words(std::size_t rows);

/// A named array on the device. The name is that of the kernel parameter that takes it.
struct ArrayPlan {
  std::string_view name;
  std::size_t bytes = 0;
  bool starts_zero = false;
};

struct PoolPlan {
  int index = 0;                  // a species, or SITE_POOL
  int words = 0;                  // columns
  int limit = 0;                  // living rows
  int storage = 0;                // rows, with space for those that are gone but not yet swept away
  std::vector<ArrayPlan> arrays;  // that only its mind needs
};

struct MemoryPlan {
  WorldLayout layout{};
  std::vector<PoolPlan> pools;  // each species, then the sites
  std::vector<ArrayPlan> arrays;
  std::size_t tile_slots = 0;
  int widest_carcass = 0;  // a radius
};

MemoryPlan plan_memory(const Blueprint& blueprint);

/// The limits allow every colony scent everywhere, which is far more than ants lay. So on a small
/// device the scent array is cut down, to no less than a quarter. Returns the slots that it holds.
/// Throws InputError, with the bytes needed and available, if the device cannot hold even that.
std::size_t fit_to_device(MemoryPlan& plan, const compute::Device& device, const std::string& name,
                          std::string_view way_out);

}  // namespace formicary
