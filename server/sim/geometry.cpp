#include "sim/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/units.hpp"

namespace formicary {
namespace {

/// Pieces are short enough that the shorter way from a piece's middle is the right way.
void add_segments(const WorldLayout& world, Place from, Place to, StrokePlan& plan) {
  const std::int64_t dx = to.x - from.x;
  const std::int64_t dy = to.y - from.y;
  // IEEE square roots are exact, so this is the same on every machine.
  const auto length = static_cast<std::int64_t>(std::sqrt(static_cast<double>(dx * dx + dy * dy)));
  const std::int64_t longest = std::int64_t{std::min({world.span_x, world.span_y, 256})} * CELL / 4;
  const std::int64_t halves = 2 * (length / longest + 1);
  for (std::int64_t half = 1; half < halves; half += 2) {
    const Segment segment{wrap(static_cast<int>(from.x + dx * half / halves), world.span_x * CELL),
                          wrap(static_cast<int>(from.y + dy * half / halves), world.span_y * CELL),
                          static_cast<int>(dx / halves), static_cast<int>(dy / halves),
                          static_cast<int>(length / halves)};
    const int reach_x = (std::abs(segment.half_x) + plan.radius) / CELL + 2;
    const int reach_y = (std::abs(segment.half_y) + plan.radius) / CELL + 2;
    plan.segments.push_back(segment);
    plan.areas.push_back(
        {segment.x / CELL - reach_x, segment.y / CELL - reach_y, 2 * reach_x, 2 * reach_y});
  }
  plan.length += length;
  plan.cells += length * 2 * plan.radius / CELL / CELL;
}

}  // namespace

Place place_at(const Extent& extent, double x, double y) {
  return {std::min(to_fixed(Unit::cells, x), extent.width * CELL - 1),
          std::min(to_fixed(Unit::cells, y), extent.height * CELL - 1)};
}

std::int64_t squared_distance(const WorldLayout& world, Place first, Place second) {
  const auto gap = [](std::int64_t from, std::int64_t to, int span) {
    return std::min(std::abs(to - from), std::int64_t{span} * CELL - std::abs(to - from));
  };
  const std::int64_t dx = gap(first.x, second.x, world.span_x);
  const std::int64_t dy = gap(first.y, second.y, world.span_y);
  return dx * dx + dy * dy;
}

StrokePlan plan_stroke(const WorldLayout& world, std::vector<Place> places, int radius) {
  StrokePlan plan{.radius = radius};
  plan.cells =
      divide_up<std::int64_t>(std::int64_t{radius} * radius * 22 / 7, std::int64_t{CELL} * CELL);
  if (places.size() == 1) places.push_back(places.front());
  for (std::size_t index = 1; index < places.size(); index++)
    add_segments(world, places[index - 1], places[index], plan);
  return plan;
}

std::vector<TilePlace> tiles_under(const Extent& extent, const StrokePlan& stroke, int margin) {
  std::set<TilePlace> tiles;
  for (const Area& area : stroke.areas) {
    for (const TilePlace& tile : tiles_in(extent, widened(area, margin), 0)) tiles.insert(tile);
  }
  return {tiles.begin(), tiles.end()};
}

}  // namespace formicary
