#include "viewer/brush.hpp"

#include <algorithm>
#include <cmath>

#include "common/limits.hpp"

namespace formicary::viewer {
namespace {

constexpr int lift_per_stroke = 40;
constexpr float longest_piece_cells = 400;  // a longer drag goes as several strokes

void set(v1::Point& point, Vec place) {
  point.set_x(place.x);
  point.set_y(place.y);
}

Vec kept_inside(const Extent& world, Vec place) {
  if (world.wraps) return place;
  return {std::clamp(place.x, 0.0F, static_cast<float>(world.width)),
          std::clamp(place.y, 0.0F, static_cast<float>(world.height))};
}

v1::Command paint(const char* layer, const v1::Stroke& stroke, const Choices& choices) {
  v1::Command command;
  v1::Paint& paint = *command.mutable_paint();
  paint.set_colony(choices.colony);
  paint.set_layer(layer);
  *paint.mutable_stroke() = stroke;
  paint.set_reverse(choices.reverse);
  paint.set_erase(choices.tool == Tool::eraser);
  return command;
}

std::vector<v1::Command> commands_for(const v1::Stroke& stroke, const Choices& choices) {
  v1::Command command;
  switch (choices.tool) {
    case Tool::food_trail:
      return {paint("food", stroke, choices)};
    case Tool::attack_trail:
      return {paint("attack", stroke, choices)};
    case Tool::home_trail:
      return {paint("home", stroke, choices)};
    case Tool::eraser:
      return {paint("food", stroke, choices), paint("attack", stroke, choices),
              paint("home", stroke, choices)};
    case Tool::wall:
    case Tool::clear:
      *command.mutable_draw_ground()->mutable_stroke() = stroke;
      command.mutable_draw_ground()->set_ground(
          choices.tool == Tool::wall ? static_cast<v1::Ground>(choices.ground) : v1::GROUND_SOIL);
      return {command};
    case Tool::raise:
    case Tool::lower:
      *command.mutable_shape_land()->mutable_stroke() = stroke;
      command.mutable_shape_land()->set_lift(choices.tool == Tool::raise ? lift_per_stroke
                                                                         : -lift_per_stroke);
      return {command};
    default:
      return {};
  }
}

v1::Command command_for(Vec place, const Choices& choices, const Mirror& mirror) {
  v1::Command command;
  const float radius = choices.brush_width / 2;
  if (choices.tool == Tool::food) {
    set(*command.mutable_drop_food()->mutable_place(), place);
    command.mutable_drop_food()->set_energy(choices.food_energy);
    command.mutable_drop_food()->set_radius(
        std::clamp<float>(radius, 1, limits::site_radius_cells));
  } else if (choices.tool == Tool::spawn && choices.species < mirror.world().species_size()) {
    v1::Spawn& spawn = *command.mutable_spawn();
    set(*spawn.mutable_place(), place);
    spawn.set_species(mirror.world().species(choices.species).name());
    spawn.set_colony(choices.colony);
    spawn.set_radius(radius);
    spawn.set_count(choices.count);
  } else if (choices.tool == Tool::remove) {
    set(*command.mutable_remove()->mutable_place(), place);
    command.mutable_remove()->set_radius(radius);
  } else if (choices.tool == Tool::queen_site) {
    set(*command.mutable_set_queen_site()->mutable_site(), place);
    command.mutable_set_queen_site()->set_colony(choices.colony);
  } else if (choices.tool == Tool::colony) {
    set(*command.mutable_found_colony()->mutable_place(), place);
  }
  return command;
}

}  // namespace

const v1::Site* nest_at(const Mirror& mirror, Vec place) {
  constexpr float leeway_cells = 3;
  for (const auto& [handle, site] : mirror.sites()) {
    const float distance =
        length(offset_between(mirror.extent(), place, {site.place().x(), site.place().y()}));
    if (site.kind() == v1::Site::KIND_NEST && distance < site.radius() + leeway_cells) return &site;
  }
  return nullptr;
}

void Brush::press(Vec place, Choices& choices, Session& session) {
  const Mirror& mirror = *session.mirror();
  if (describe(choices.tool).is_stroke) {
    stroke_ = {kept_inside(mirror.extent(), place)};
  } else if (choices.tool != Tool::look) {
    session.send(command_for(wrapped(mirror.extent(), place), choices, mirror));
  } else if (const v1::Site* nest = nest_at(mirror, place)) {
    if (session.is_a_player() && !session.may_command(static_cast<int>(nest->colony()))) return;
    choices.colony = static_cast<int>(nest->colony());
    choices.nest = Vec{nest->place().x(), nest->place().y()};
  }
}

void Brush::drag(Vec place, const Choices& choices, Session& session) {
  if (stroke_.empty()) return;
  const Extent& world = session.mirror()->extent();
  Vec step = offset_between(world, stroke_.back(), kept_inside(world, place));
  const float distance = length(step);
  if (distance < std::max(1.0F, choices.brush_width / 3)) return;
  step = step * std::min(1.0F, longest_piece_cells / distance);
  stroke_.push_back(stroke_.back() + step);
  float total = 0;
  for (std::size_t index = 1; index < stroke_.size(); index++)
    total += length(stroke_[index] - stroke_[index - 1]);
  if (stroke_.size() == limits::stroke_points || total > longest_piece_cells) {
    send_stroke(choices, session);
    stroke_ = {stroke_.back()};
    is_continued_ = true;
  }
}

void Brush::release(const Choices& choices, Session& session) {
  if (stroke_.size() > (is_continued_ ? 1 : 0)) send_stroke(choices, session);
  *this = {};
}

void Brush::send_stroke(const Choices& choices, Session& session) {
  const Vec start = wrapped(session.mirror()->extent(), stroke_.front());
  v1::Stroke stroke;
  stroke.set_width(choices.brush_width);
  for (const Vec& place : stroke_)
    set(*stroke.add_points(),
        kept_inside(session.mirror()->extent(), start + (place - stroke_.front())));
  for (const v1::Command& command : commands_for(stroke, choices)) {
    if (session.is_a_god() || command.paint().layer() != "home") session.send(command);
  }
}

}  // namespace formicary::viewer
