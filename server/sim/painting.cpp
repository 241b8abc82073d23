#include "sim/painting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/purse.hpp"

namespace formicary {
namespace {

/// The kernels would open only one of a stroke's tiles if they had no room for all.
void need_tiles(Engine& engine, int layer, int colony, const std::vector<TilePlace>& tiles) {
  const Layer& shape = engine.world.layers[layer];
  const std::span used(engine.census.tiles[layer], shape.owners);
  int common = shape.tile_limit;
  for (const int count : used) common -= std::max(count, shape.tiles_reserved);
  const int room =
      std::max(0, shape.tiles_reserved - used[colony - 1]) + std::max(0, common) / shape.owners;
  if (room >= std::ssize(tiles)) return;
  if (room < std::ranges::count(
                 tiles, 0U, [&](TilePlace tile) { return engine.page_of(layer, colony, tile); })) {
    throw Refusal("limits.scent_tiles leaves no room for that stroke");
  }
}

std::int64_t price_of(const Engine& engine, const StrokePlan& stroke, std::string_view rate) {
  return divide_up<std::int64_t>(stroke.cells * engine.settings.fixed(rate), 1 << RATE_BITS);
}

void lay_stroke(Engine& engine, const StrokePlan& stroke, int layer, int colony, int strength) {
  const std::vector<TilePlace> tiles = tiles_under(engine, stroke);
  Engine::Extras brush = brush_for(engine, stroke, tiles);
  brush.insert({{"layer", layer}, {"colony", colony}, {"strength", strength}});
  if (strength != 0) {
    engine.run("ask_for_stroke", tiles.size(), brush);
    engine.open_tiles();
    if (layer == LAYER_ATTACK) engine.colonies.at(colony).play.set_attacked_at(engine.tick);
  }
  engine.run("paint_scent", tiles.size() * TILE_SAMPLES, brush);
}

void check_route(const v1::Paint& command, const v1::SavedPlay& play) {
  if (command.erase()) throw InputError("a route cannot erase");
  checked_range("the number of points in a route", command.stroke().points_size(), 1,
                limits::route_points);
  if (play.routes_size() >= limits::routes)
    throw Refusal(fmt::format("a colony can keep {} routes; drop one first", limits::routes));
}

/// The stroke is copied field by field, as a client may have put others into it.
std::uint32_t add_route(const v1::Paint& command, v1::SavedPlay& play) {
  play.set_last_route(play.last_route() + 1);
  v1::Route& route = *play.add_routes();
  route.set_number(play.last_route());
  route.set_layer(command.layer());
  route.set_reverse(command.reverse());
  route.mutable_stroke()->set_width(command.stroke().width());
  for (const v1::Point& given : command.stroke().points()) {
    v1::Point& point = *route.mutable_stroke()->add_points();
    point.set_x(given.x());
    point.set_y(given.y());
  }
  return route.number();
}

void repaint(Engine& engine, int colony, v1::Route& route) {
  const StrokePlan stroke = checked_stroke(engine, route.stroke(), route.reverse());
  const std::int64_t each_minute =
      price_of(engine, stroke, "paint.cost") * engine.settings.fixed("route.upkeep") / WHOLE;
  try {
    spend(engine, colony,
          divide_up<std::int64_t>(each_minute * engine.settings.fixed("route.period"),
                                  std::int64_t{60} * ticks_per_second),
          FLOW_PAINTING);
    route.set_is_unpaid(false);
  } catch (const Refusal&) {
    route.set_is_unpaid(true);
    return;
  }
  lay_stroke(engine, stroke, paintable_layer(route.layer()), colony,
             engine.settings.whole("paint.strength"));
  engine.read_census();
}

}  // namespace

Engine::Extras brush_for(Engine& engine, const StrokePlan& stroke,
                         const std::vector<TilePlace>& tiles) {
  return {{"tile_list", engine.queue.upload(tiles)},
          {"count", static_cast<std::uint32_t>(tiles.size())},
          {"segments", engine.queue.upload(stroke.segments)},
          {"segment_count", static_cast<std::uint32_t>(stroke.segments.size())},
          {"radius", stroke.radius}};
}

int paintable_layer(const std::string& name) {
  const auto* layer = std::ranges::find(scent_layers, name, &ScentLayer::name);
  if (layer == scent_layers.end() || !layer->vector)
    throw InputError("only home, food, attack and keep_out can be painted, not " + in_quotes(name));
  return static_cast<int>(layer - scent_layers.begin());
}

void paint(Engine& engine, const v1::Paint& command, v1::Outcome& outcome) {
  const int layer = paintable_layer(command.layer());
  const StrokePlan stroke = checked_stroke(engine, command.stroke(), command.reverse());
  const int colony = checked_colony(engine, command.colony());
  ColonyRecord& record = engine.colonies.at(colony);
  if (command.standing()) check_route(command, record.play);
  // The room that is left would tell a player about the others.
  if (!command.erase() && engine.commander == 0)
    need_tiles(engine, layer, colony, tiles_under(engine, stroke));
  outcome.set_energy_spent(spend(
      engine, colony, price_of(engine, stroke, command.erase() ? "paint.erase_cost" : "paint.cost"),
      FLOW_PAINTING));
  lay_stroke(engine, stroke, layer, colony,
             command.erase() ? 0 : engine.settings.whole("paint.strength"));
  if (command.standing()) outcome.set_route(add_route(command, record.play));
  if (layer == LAYER_ATTACK && !command.erase() && record.play.protected_until() != 0) {
    record.play.clear_protected_until();
    engine.add_event(v1::Event::KIND_GAME, record.name + " has given up its protection", colony);
  }
}

void drop_route(Engine& engine, const v1::DropRoute& command) {
  auto& routes =
      *engine.colonies.at(checked_colony(engine, command.colony())).play.mutable_routes();
  if (command.route() == 0) {
    routes.Clear();
    return;
  }
  const auto found = std::find_if(routes.begin(), routes.end(), [&](const v1::Route& route) {
    return route.number() == command.route();
  });
  if (found == routes.end()) throw Refusal(fmt::format("there is no route {}", command.route()));
  routes.erase(found);
}

void tend_routes(Engine& engine) {
  for (int colony = 1; colony <= engine.world.colony_slots; colony++) {
    for (v1::Route& route : *engine.colonies.at(colony).play.mutable_routes()) {
      // By hash, so that they share the ticks out and no seat always has the better turn.
      const std::uint64_t turn = hash_pair(hash_pair(engine.seed, colony), route.number()) >> 32U;
      if ((engine.tick + turn) % engine.settings.fixed("route.period") == 0)
        repaint(engine, colony, route);
    }
  }
}

}  // namespace formicary
