#include "sim/routes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"
#include "sim/painting.hpp"
#include "sim/purse.hpp"

namespace formicary {
namespace {

/// By hash, so that routes share the ticks out and no seat always has the better turn.
bool is_due(const Engine& engine, int colony, const v1::Route& route, int period) {
  const std::uint64_t turn = hash_pair(hash_pair(engine.seed, colony), route.number()) >> 32U;
  return (engine.tick + turn) % period == 0;
}

std::int64_t upkeep_of(const Engine& engine, const StrokePlan& stroke, int period) {
  const std::int64_t each_minute =
      price_of(engine, stroke, "paint.cost") * engine.settings.fixed("route.upkeep") / WHOLE;
  return divide_up<std::int64_t>(each_minute * period, std::int64_t{60} * ticks_per_second);
}

/// Whether it matters which is painted first: they share their nests, or a limit on tiles.
bool depend(const Engine& engine, const Stroke& one, const Stroke& other) {
  const Layer& layer = engine.world.layers[one.layer];
  return one.colony == other.colony ||
         (one.layer == other.layer && layer.tiles_reserved < layer.tiles_x * layer.tiles_y);
}

/// In order, and as many at once as do not depend on each other. Each stroke has its own bill.
void pay_and_paint(Engine& engine, const Strokes& all) {
  const auto first_tile = [&](std::size_t stroke) -> std::size_t {
    return std::ranges::lower_bound(all.tiles, stroke, {}, &StrokeTile::stroke) - all.tiles.begin();
  };
  const std::span strokes(all.strokes);
  for (std::size_t first = 0, end = 0; first < strokes.size(); first = end) {
    while (end < strokes.size() &&
           std::ranges::none_of(
               strokes.subspan(first, end - first),
               [&](const Stroke& earlier) { return depend(engine, earlier, strokes[end]); }))
      end++;
    pay_bills(engine, first, end - first);
    paint_tiles(engine, first_tile(first), first_tile(end) - first_tile(first));
  }
}

}  // namespace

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

Repainting repaint_routes(Engine& engine) {
  const int period = engine.settings.fixed("route.period");
  Repainting repainting;
  Strokes strokes;
  std::vector<Bill> bills;
  for (int colony = 1; colony <= engine.world.colony_slots; colony++) {
    const auto& routes = engine.colonies.at(colony).play.routes();
    for (int index = 0; index < routes.size(); index++) {
      const v1::Route& route = routes[index];
      if (!is_due(engine, colony, route, period)) continue;
      const StrokePlan stroke = checked_stroke(engine, route.stroke(), route.reverse());
      strokes.add(stroke, tiles_under(engine, stroke),
                  {.layer = paintable_layer(route.layer()),
                   .colony = colony,
                   .strength = engine.settings.whole("paint.strength"),
                   .bill = static_cast<int>(bills.size())});
      bills.push_back({colony, FLOW_PAINTING, wide_of(upkeep_of(engine, stroke, period))});
      repainting.indices.push_back(index);
    }
  }
  if (bills.empty()) return {};
  strokes.send(engine);
  engine.send("bills", bills);
  pay_and_paint(engine, strokes);
  repainting.bills = engine.queue.read_along<Bill>(engine.buffer("bills"), bills.size());
  return repainting;
}

void note_payments(Engine& engine, const Repainting& repainting) {
  for (std::size_t index = 0; index < repainting.indices.size(); index++) {
    const Bill& bill = repainting.bills->at(index);
    ColonyRecord& colony = engine.colonies.at(bill.colony);
    if (colony.is_finished) continue;  // and so has no routes
    v1::Route& route = *colony.play.mutable_routes(repainting.indices[index]);
    route.set_is_unpaid(!is_paid(bill));
    if (is_paid(bill) && paintable_layer(route.layer()) == LAYER_ATTACK)
      colony.play.set_attacked_at(engine.tick);
  }
}

}  // namespace formicary
