#include "game/routes.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"
#include "game/prices.hpp"

namespace formicary::game {
namespace {

std::int64_t upkeep_of(const World& world, const StrokePlan& stroke, int period) {
  const std::int64_t each_minute =
      painting_price(world, stroke) * world.parameters().route_upkeep.fixed / WHOLE;
  return divide_up<std::int64_t>(each_minute * period, std::int64_t{60} * ticks_per_second);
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

DueRoutes routes_due_at(std::uint64_t tick, const World& world, const Roster& roster) {
  const int period = world.parameters().route_period.fixed;
  DueRoutes due;
  for (int colony = 1; colony <= roster.slots; colony++) {
    const auto& routes = roster.colonies.at(colony).play.routes();
    for (int index = 0; index < routes.size(); index++) {
      const v1::Route& route = routes[index];
      // By hash, so that routes share the ticks out and no seat always has the better turn.
      const std::uint64_t turn = hash_pair(hash_pair(world.seed(), colony), route.number()) >> 32U;
      if ((tick + turn) % period != 0) continue;
      const StrokePlan stroke = checked_stroke(world, route.stroke(), route.reverse());
      due.paintings.push_back({stroke, paintable_layer(route.layer()), colony,
                               world.parameters().paint_strength.fixed,
                               upkeep_of(world, stroke, period)});
      due.indices.push_back(index);
    }
  }
  return due;
}

void note_payments(Roster& roster, const DueRoutes& due, const std::vector<Bill>& bills) {
  for (std::size_t index = 0; index < due.indices.size(); index++) {
    const Bill& bill = bills.at(index);
    ColonyRecord& colony = roster.colonies.at(bill.colony);
    if (colony.is_finished) continue;  // and so has no routes
    v1::Route& route = *colony.play.mutable_routes(due.indices[index]);
    route.set_is_unpaid(!is_paid(bill));
    if (is_paid(bill) && paintable_layer(route.layer()) == LAYER_ATTACK)
      colony.play.set_attacked_at(roster.tick);
  }
}

}  // namespace formicary::game
