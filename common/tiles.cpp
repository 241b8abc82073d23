#include "common/tiles.hpp"

#include <algorithm>

#include "common/units.hpp"

namespace formicary {
namespace {

std::vector<int> tiles_along(int first, int length, int size, bool wraps, int level) {
  const int tile_cells = tile_side << level;
  const int end = wraps ? first + std::min(length, size) : std::min(first + length, size);
  std::vector<int> tiles;
  for (int cell = wraps ? first : std::max(first, 0); cell < end;) {
    const int inside = wrap(cell, size);
    if (tiles.empty() || tiles.front() != inside / tile_cells) tiles.push_back(inside / tile_cells);
    cell += std::min(tile_cells - inside % tile_cells, size - inside);
  }
  return tiles;
}

}  // namespace

int tiles_across(int cells, int level) { return divide_up(cells, tile_side << level); }

int overview_level(const Extent& world) {
  constexpr int most_samples = 160;
  int level = 0;
  while (std::max(world.width, world.height) > most_samples << level) level++;
  return level;
}

std::size_t tile_index(const Extent& world, int level, TilePlace place) {
  return static_cast<std::size_t>(place.y) * tiles_across(world.width, level) + place.x;
}

std::vector<TilePlace> tiles_in(const Extent& world, const Area& area, int level) {
  const std::vector<int> columns =
      tiles_along(area.left, area.width, world.width, world.wraps, level);
  std::vector<TilePlace> tiles;
  for (const int y : tiles_along(area.top, area.height, world.height, world.wraps, level)) {
    for (const int x : columns) tiles.push_back({x, y});
  }
  return tiles;
}

bool contains(const Extent& world, const Area& area, int x, int y) {
  const auto is_within = [&](int offset, int length, int period) {
    if (world.wraps && (offset < 0 || offset >= period)) offset = wrap(offset, period);
    return offset >= 0 && offset < length;
  };
  return is_within(x - area.left, area.width, world.width) &&
         is_within(y - area.top, area.height, world.height);
}

Area widened(const Area& area, int margin) {
  return {area.left - margin, area.top - margin, area.width + 2 * margin, area.height + 2 * margin};
}

}  // namespace formicary
