#include "sim/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

/// Pieces are short enough that the shorter way from a piece's middle is the right way.
void add_segments(const Engine& engine, Place from, Place to, StrokePlan& plan) {
  const World& world = engine.world;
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
  plan.cells += length * 2 * plan.radius / CELL / CELL;
}

void check_point(const Extent& extent, const v1::Point& point) {
  checked_range("x", point.x(), 0, extent.width);
  checked_range("y", point.y(), 0, extent.height);
}

}  // namespace

double checked_range(std::string_view what, double value, double minimum, double maximum) {
  if (value >= minimum && value <= maximum) return value;
  throw InputError(
      fmt::format("{} must be from {} to {}, not {:g}", what, minimum, maximum, value));
}

Place checked_place(const Engine& engine, const v1::Point& point) {
  check_point(engine.extent, point);
  return {std::min(to_fixed(Unit::cells, point.x()), engine.world.width * CELL - 1),
          std::min(to_fixed(Unit::cells, point.y()), engine.world.height * CELL - 1)};
}

int checked_colony(const Engine& engine, std::uint32_t number) {
  if (engine.commander != 0) {
    const int own = engine.colony_with(engine.commander);
    if (own == 0) {
      throw Refusal(engine.game.phase() == v1::PHASE_UNSPECIFIED
                        ? "your colony is no longer in this world"
                        : "you have no colony here; join first");
    }
    if (number != 0 && std::cmp_not_equal(number, own)) throw Refusal("that is not your colony");
    number = own;
  }
  if (number >= engine.colonies.size() || engine.colonies.at(number).name.empty()) {
    throw InputError(fmt::format("there is no colony {}", number));
  }
  if (engine.colonies.at(number).is_finished)
    throw Refusal(engine.colonies.at(number).name + " is finished");
  return static_cast<int>(number);
}

int checked_species(const Engine& engine, const std::string& name) {
  if (const int index = engine.settings.species_index(name); index >= 0) return index;
  throw InputError("there is no species " + in_quotes(name) +
                   suggestion(name, engine.settings.species_names()));
}

std::int64_t squared_distance(const Engine& engine, Place first, Place second) {
  const auto gap = [](std::int64_t from, std::int64_t to, int span) {
    return std::min(std::abs(to - from), std::int64_t{span} * CELL - std::abs(to - from));
  };
  const std::int64_t dx = gap(first.x, second.x, engine.world.span_x);
  const std::int64_t dy = gap(first.y, second.y, engine.world.span_y);
  return dx * dx + dy * dy;
}

bool are_within(const Engine& engine, Place first, Place second, std::int64_t distance) {
  return squared_distance(engine, first, second) <= distance * distance;
}

void check_stroke(const Extent& extent, const v1::Stroke& stroke) {
  checked_range("the number of points in a stroke", stroke.points_size(), 1, limits::stroke_points);
  checked_range("a stroke's width", stroke.width(), 1, limits::stroke_width_cells);
  check_point(extent, stroke.points(0));
  double length = 0;
  for (int index = 1; index < stroke.points_size(); index++) {
    const v1::Point& point = stroke.points(index);
    if (!extent.wraps) check_point(extent, point);
    const double dx = double{point.x()} - stroke.points(index - 1).x();
    const double dy = double{point.y()} - stroke.points(index - 1).y();
    length = checked_range("a stroke's length", length + std::sqrt(dx * dx + dy * dy), 0,
                           limits::stroke_length_cells);
  }
}

StrokePlan checked_stroke(const Engine& engine, const v1::Stroke& stroke, bool reverse) {
  check_stroke(engine.extent, stroke);
  StrokePlan plan;
  plan.radius = to_fixed(Unit::cells, stroke.width() / 2);
  plan.cells = divide_up<std::int64_t>(std::int64_t{plan.radius} * plan.radius * 22 / 7,
                                       std::int64_t{CELL} * CELL);

  std::vector<Place> places = {checked_place(engine, stroke.points(0))};
  for (int index = 1; index < stroke.points_size(); index++) {
    const v1::Point& point = stroke.points(index);
    if (point.x() != stroke.points(index - 1).x() || point.y() != stroke.points(index - 1).y())
      places.push_back({to_fixed(Unit::cells, point.x()), to_fixed(Unit::cells, point.y())});
  }
  if (reverse) std::ranges::reverse(places);
  if (places.size() == 1) places.push_back(places.front());
  for (std::size_t index = 1; index < places.size(); index++)
    add_segments(engine, places[index - 1], places[index], plan);
  return plan;
}

std::vector<TilePlace> tiles_under(const Engine& engine, const StrokePlan& stroke, int margin) {
  std::set<TilePlace> tiles;
  for (const Area& area : stroke.areas) {
    for (const TilePlace& tile : tiles_in(engine.extent, widened(area, margin), 0))
      tiles.insert(tile);
  }
  return {tiles.begin(), tiles.end()};
}

}  // namespace formicary
