#include "viewer/brush.hpp"

#include <algorithm>
#include <numbers>

#include "common/limits.hpp"

namespace formicary::viewer {
namespace {

constexpr int lift_per_stroke = 40;
constexpr int layers_erased = 3;            // by a player
constexpr float longest_piece_cells = 400;  // a longer drag goes as several strokes

Vec kept_inside(const Extent& world, Vec place) {
  if (world.wraps) return place;
  return {std::clamp(place.x, 0.0F, static_cast<float>(world.width)),
          std::clamp(place.y, 0.0F, static_cast<float>(world.height))};
}

bool is_a_route(const Choices& choices) {
  return choices.standing && describe(choices.tool).layer != nullptr;
}

float distance_to_line(Vec place, Vec from, Vec to) {
  const Vec along = to - from;
  const Vec offset = place - from;
  const float part = (offset.x * along.x + offset.y * along.y) /
                     std::max(1e-6F, along.x * along.x + along.y * along.y);
  return length(offset - along * std::clamp(part, 0.0F, 1.0F));
}

float length_of(const std::vector<Vec>& line) {
  float total = 0;
  for (std::size_t index = 1; index < line.size(); index++)
    total += length(line[index] - line[index - 1]);
  return total;
}

/// Leaves out the corners that matter least.
void simplify(std::vector<Vec>& line, std::size_t most_points) {
  while (line.size() > most_points) {
    const auto bend = [&](std::size_t index) {
      return distance_to_line(line[index], line[index - 1], line[index + 1]);
    };
    std::size_t straightest = 1;
    for (std::size_t index = 2; index + 1 < line.size(); index++) {
      if (bend(index) < bend(straightest)) straightest = index;
    }
    line.erase(line.begin() + static_cast<std::ptrdiff_t>(straightest));
  }
}

bool touches(const Extent& world, const v1::Route& route, Vec place, float reach) {
  const auto& points = route.stroke().points();
  for (int index = 0; index < points.size(); index++) {
    const Vec from = vec_of(points[std::max(0, index - 1)]);
    if (distance_to_line(from + offset_between(world, from, place), from, vec_of(points[index])) <
        reach)
      return true;
  }
  return false;
}

v1::Command paint(const char* layer, const v1::Stroke& stroke, const Choices& choices) {
  v1::Command command;
  v1::Paint& paint = *command.mutable_paint();
  paint.set_colony(choices.colony);
  paint.set_layer(layer);
  *paint.mutable_stroke() = stroke;
  paint.set_reverse(choices.reverse);
  paint.set_standing(is_a_route(choices));
  paint.set_erase(choices.tool == Tool::eraser);
  return command;
}

std::vector<v1::Command> commands_for(const v1::Stroke& stroke, const Choices& choices) {
  if (const char* layer = describe(choices.tool).layer) return {paint(layer, stroke, choices)};
  v1::Command command;
  switch (choices.tool) {
    case Tool::eraser:
      return {paint("food", stroke, choices), paint("attack", stroke, choices),
              paint("keep_out", stroke, choices), paint("home", stroke, choices)};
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
    if (choices.species == 0 && choices.caste < mirror.world().castes_size())
      spawn.set_caste(mirror.world().castes(choices.caste).name());
    spawn.set_colony(choices.colony);
    // Wide enough for so many, since large bodies may not be heaped up.
    const double roomy =
        mirror.parameter("species." + spawn.species() + ".radius") * std::sqrt(choices.count);
    spawn.set_radius(
        std::max(radius, std::min<float>(static_cast<float>(roomy), limits::disc_radius_cells)));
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

void Brush::press(Vec place, const Choices& choices, Session& session) {
  const Mirror& mirror = *session.mirror();
  if (describe(choices.tool).is_stroke) {
    stroke_ = {kept_inside(mirror.extent(), place)};
  } else if (choices.tool != Tool::look) {
    session.send(command_for(wrapped(mirror.extent(), place), choices, mirror));
  }
}

void Brush::drag(Vec place, const Choices& choices, Session& session) {
  if (stroke_.empty()) return;
  const Extent& world = session.mirror()->extent();
  Vec step = offset_between(world, stroke_.back(), kept_inside(world, place));
  const float distance = length(step);
  if (distance < std::max(1.0F, choices.brush_width / 3)) return;
  step = step * std::min(1.0F, longest_piece_cells / distance);
  // In short steps, so that an eraser finds every route that it crosses.
  const int steps = choices.tool == Tool::eraser
                        ? std::min(static_cast<int>(distance / choices.brush_width) + 1,
                                   limits::stroke_points - static_cast<int>(stroke_.size()))
                        : 1;
  for (int done = 0; done < steps; done++)
    stroke_.push_back(stroke_.back() + step * (1 / static_cast<float>(steps)));
  const float longest = is_a_route(choices) ? limits::stroke_length_cells - 2 * longest_piece_cells
                                            : longest_piece_cells;
  if (is_a_route(choices)) simplify(stroke_, limits::stroke_points - 1);
  if (stroke_.size() == limits::stroke_points || length_of(stroke_) > longest) {
    send_stroke(choices, session);
    stroke_ = {stroke_.back()};
    is_continued_ = true;
  }
}

void Brush::release(const Choices& choices, Session& session) {
  if (stroke_.size() > (is_continued_ ? 1 : 0)) send_stroke(choices, session);
  cancel();
}

void Brush::cancel() {
  stroke_.clear();
  is_continued_ = false;
}

void Brush::advance(float seconds) {
  for (SentStroke& sent : sent_strokes_) sent.age_seconds += seconds;
  std::erase_if(sent_strokes_, [](const SentStroke& sent) {
    return sent.age_seconds > SentStroke::lasts_seconds;
  });
}

double Brush::price(const Choices& choices, const Mirror& mirror) const {
  const double width = choices.brush_width;
  const double cells = width * length_of(stroke_) + width * width * std::numbers::pi / 4;
  if (choices.tool == Tool::eraser)
    return cells * mirror.parameter("paint.erase_cost") * layers_erased;
  if (describe(choices.tool).layer == nullptr) return 0;
  return cells * mirror.parameter("paint.cost") +
         length_of(stroke_) * mirror.parameter("paint.length_cost");
}

void Brush::drop_routes_under(const Choices& choices, Session& session) const {
  for (const v1::Route& route : session.mirror()->household().routes()) {
    const float reach = (choices.brush_width + route.stroke().width()) / 2;
    if (std::ranges::none_of(stroke_, [&](Vec place) {
          return touches(session.mirror()->extent(), route, place, reach);
        }))
      continue;
    v1::Command command;
    command.mutable_drop_route()->set_colony(choices.colony);
    command.mutable_drop_route()->set_route(route.number());
    session.send(command);
  }
}

void Brush::send_stroke(const Choices& choices, Session& session) {
  sent_strokes_.push_back({stroke_, choices.tool, choices.brush_width});
  if (choices.tool == Tool::eraser) drop_routes_under(choices, session);
  if (is_a_route(choices)) simplify(stroke_, limits::route_points);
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
