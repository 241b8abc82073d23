#include "game/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary::game {

void check_point(const Extent& extent, const v1::Point& point) {
  checked_range("x", point.x(), 0, extent.width);
  checked_range("y", point.y(), 0, extent.height);
}

Place checked_place(const World& world, const v1::Point& point) {
  check_point(world.extent(), point);
  return place_at(world.extent(), point.x(), point.y());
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

StrokePlan checked_stroke(const World& world, const v1::Stroke& stroke, bool reverse) {
  check_stroke(world.extent(), stroke);
  std::vector<Place> places = {checked_place(world, stroke.points(0))};
  for (int index = 1; index < stroke.points_size(); index++) {
    const v1::Point& point = stroke.points(index);
    if (point.x() != stroke.points(index - 1).x() || point.y() != stroke.points(index - 1).y())
      places.push_back({to_fixed(Unit::cells, point.x()), to_fixed(Unit::cells, point.y())});
  }
  if (reverse) std::ranges::reverse(places);
  return plan_stroke(world.layout(), places, to_fixed(Unit::cells, stroke.width() / 2));
}

int checked_caste(const World& world, const std::string& name) {
  if (const int index = world.settings().caste_index(name); index >= 0) return index;
  throw InputError(fmt::format("there is no caste {}; this world has {}", in_quotes(name),
                               joined(world.settings().caste_names())));
}

int paintable_layer(const std::string& name) {
  std::vector<std::string> names;
  for (int layer = 0; layer < LAYERS; layer++) {
    if (!scent_layers.at(layer).is_paintable()) continue;
    if (names.emplace_back(scent_layers.at(layer).name) == name) return layer;
  }
  const std::string last = names.back();
  names.pop_back();
  throw InputError("only " + joined(names) + " and " + last + " can be painted, not " +
                   in_quotes(name));
}

void set_point(v1::Point& point, Place place) {
  point.set_x(static_cast<float>(from_fixed(Unit::cells, place.x)));
  point.set_y(static_cast<float>(from_fixed(Unit::cells, place.y)));
}

}  // namespace formicary::game
