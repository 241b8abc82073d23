// The pyramid of tiles in which terrain, scent and density travel.
#pragma once

#include <compare>
#include <cstddef>
#include <vector>

namespace formicary {

constexpr int tile_side = 32;
constexpr int tile_samples = tile_side * tile_side;
constexpr int coarsest_level = 9;  // one tile covers the largest world

/// A world's size in cells.
struct Extent {
  int width = 0;
  int height = 0;
  bool wraps = true;

  bool operator==(const Extent&) const = default;
};

/// A rectangle of cells, which may reach over the seam or past the edge.
struct Area {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  bool operator==(const Area&) const = default;
};

struct TilePlace {
  int x = 0;
  int y = 0;

  auto operator<=>(const TilePlace&) const = default;
};

struct TileKey {
  int layer = 0;
  int level = 0;
  TilePlace place;

  auto operator<=>(const TileKey&) const = default;
};

/// How many tiles of a level it takes to cover a length.
int tiles_across(int cells, int level);

/// That at which a view's overview is sent.
int overview_level(const Extent& world);

/// Where a tile comes among all those of its level, row by row.
std::size_t tile_index(const Extent& world, int level, TilePlace place);

/// The tiles of a level that an area touches, each once.
std::vector<TilePlace> tiles_in(const Extent& world, const Area& area, int level);

bool contains(const Extent& world, const Area& area, int x, int y);
Area widened(const Area& area, int margin);

}  // namespace formicary
