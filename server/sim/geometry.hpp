// Distances and strokes, in a world that may wrap.
#pragma once

#include <vector>

#include "sim/memory_plan.hpp"

namespace formicary {

/// In 1/65536 cell.
struct Place {
  int x = 0;
  int y = 0;
};

/// For a point in cells. One on the far edge of the world is moved just inside it.
Place place_at(const Extent& extent, double x, double y);

/// By the shorter way round.
std::int64_t squared_distance(const WorldLayout& world, Place first, Place second);
inline bool are_within(const WorldLayout& world, Place first, Place second, std::int64_t distance) {
  return squared_distance(world, first, second) <= distance * distance;
}

/// A stroke as the brush kernels take it.
struct StrokePlan {
  std::vector<Segment> segments;
  std::vector<Area> areas;  // around each segment
  int radius = 0;
  std::int64_t cells = 0;   // its area, whatever is under it
  std::int64_t length = 0;  // in 1/65536 cell
};

StrokePlan plan_stroke(const WorldLayout& world, std::vector<Place> places, int radius);

/// The tiles within `margin` cells of a stroke.
std::vector<TilePlace> tiles_under(const Extent& extent, const StrokePlan& stroke, int margin = 0);

}  // namespace formicary
