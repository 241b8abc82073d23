// The land that a world starts with. Integers only, so that it is the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/tiles.hpp"
#include "scenario/scenario.hpp"

namespace formicary {

struct Terrain {
  Extent extent;
  std::vector<std::uint8_t> ground;  // GROUND_*, row by row
  std::vector<std::uint8_t> heights;

  /// Of a cell inside the world.
  std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * extent.width + x; }

  /// Whether an ant can stand on a cell, which may lie over the seam or past the edge.
  bool is_open(int x, int y) const;
};

/// From the scenario's map or from noise, with its walls on top. Generated land is all one piece:
/// pockets that could not be walked to are filled in.
Terrain make_terrain(const Scenario& scenario);

/// Whether each cell is part of the largest stretch of land that an ant can walk.
std::vector<bool> mainland_of(const Terrain& terrain);

/// Turns the land that is not part of it into water or rock.
void fill_pockets(Terrain& terrain);

/// Mixes two numbers into one that looks random.
std::uint64_t hash_pair(std::uint64_t first, std::uint64_t second);

}  // namespace formicary
