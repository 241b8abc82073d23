#include "sim/painting.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/launches.hpp"
#include "sim/purse.hpp"
#include "sim/routes.hpp"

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

}  // namespace

void Strokes::add(const StrokePlan& plan, const std::vector<TilePlace>& under, Stroke paint) {
  for (const TilePlace& tile : under)
    tiles.push_back({tile.x, tile.y, static_cast<int>(strokes.size())});
  paint.first_segment = static_cast<int>(segments.size());
  paint.segment_count = static_cast<int>(plan.segments.size());
  paint.radius = plan.radius;
  strokes.push_back(paint);
  segments.insert(segments.end(), plan.segments.begin(), plan.segments.end());
}

void Strokes::send(Engine& engine) const {
  engine.send("strokes", strokes);
  engine.send("segments", segments);
  engine.send("stroke_tiles", tiles);
}

void paint_tiles(Engine& engine, std::size_t first, std::size_t count) {
  engine.bindings.values.at("first_tile") = static_cast<std::uint32_t>(first);
  engine.bindings.values.at("tile_count") = static_cast<std::uint32_t>(count);
  engine.launches->ask_for_strokes(compute::rows(count));
  engine.open_tiles();
  engine.launches->paint_strokes(compute::rows(count * TILE_SAMPLES));
}

std::int64_t price_of(const Engine& engine, const StrokePlan& stroke, std::string_view rate) {
  return divide_up<std::int64_t>(stroke.cells * engine.settings.fixed(rate), 1 << RATE_BITS);
}

int paintable_layer(const std::string& name) {
  const auto* layer = std::ranges::find(scent_layers, name, &ScentLayer::name);
  if (layer == scent_layers.end() || !layer->is_paintable())
    throw InputError("only home, food, attack and keep_out can be painted, not " + in_quotes(name));
  return static_cast<int>(layer - scent_layers.begin());
}

void paint(Engine& engine, const v1::Paint& command, v1::Outcome& outcome) {
  const int layer = paintable_layer(command.layer());
  const StrokePlan stroke = checked_stroke(engine, command.stroke(), command.reverse());
  const int colony = checked_colony(engine, command.colony());
  ColonyRecord& record = engine.colonies.at(colony);
  if (command.standing()) check_route(command, record.play);
  const std::vector<TilePlace> tiles = tiles_under(engine, stroke);
  // The room that is left would tell a player about the others.
  if (!command.erase() && engine.commander == 0) need_tiles(engine, layer, colony, tiles);
  outcome.set_energy_spent(spend(
      engine, colony, price_of(engine, stroke, command.erase() ? "paint.erase_cost" : "paint.cost"),
      FLOW_PAINTING));
  const int strength = command.erase() ? 0 : engine.settings.whole("paint.strength");
  Strokes strokes;
  strokes.add(stroke, tiles, {.layer = layer, .colony = colony, .strength = strength, .bill = -1});
  strokes.send(engine);
  paint_tiles(engine, 0, tiles.size());
  if (command.standing()) outcome.set_route(add_route(command, record.play));
  if (layer != LAYER_ATTACK || command.erase()) return;
  record.play.set_attacked_at(engine.tick);
  if (record.play.protected_until() != 0) {
    record.play.clear_protected_until();
    engine.add_event(v1::Event::KIND_GAME, record.name + " has given up its protection", colony);
  }
}

}  // namespace formicary
