#include "game/orders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "game/routes.hpp"

namespace formicary::game {
namespace {

/// Takes a price from a colony's nests, or refuses if they cannot spare it.
void spend(const Action& action, int colony, std::int64_t price, int flow) {
  if (price == 0) return;
  if (const Bill bill = action.world.pay(colony, price, flow); !is_paid(bill)) {
    throw Refusal(
        fmt::format("that costs {:.1f} energy, and {} can spare {:.1f}",
                    from_fixed(Unit::energy, price), action.roster.colonies.at(colony).name,
                    from_fixed(Unit::energy, static_cast<std::int64_t>(value_of(bill.spare)))));
  }
  action.outcome.set_energy_spent(from_fixed(Unit::energy, price));
}

}  // namespace

void paint(const Action& action, const v1::Paint& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int layer = paintable_layer(command.layer());
  const StrokePlan stroke = checked_stroke(world, command.stroke(), command.reverse());
  const int colony = roster.colony_for(actor, command.colony());
  ColonyRecord& record = roster.colonies.at(colony);
  if (command.standing()) check_route(command, record.play);
  const Painting painting{stroke, layer, colony,
                          command.erase() ? 0 : world.parameters().paint_strength.fixed};
  // The room that is left would tell a player about the others.
  if (!command.erase() && actor == 0 && !world.has_room_for(painting))
    throw Refusal("limits.scent_tiles leaves no room for that stroke");
  const int rate = command.erase() ? world.parameters().paint_erase_cost.fixed
                                   : world.parameters().paint_cost.fixed;
  spend(action, colony, price_of(stroke, rate), FLOW_PAINTING);
  world.paint(painting);
  if (command.standing()) outcome.set_route(add_route(command, record.play));
  if (layer != LAYER_ATTACK || command.erase()) return;
  record.play.set_attacked_at(roster.tick);
  if (record.play.protected_until() != 0) {
    record.play.clear_protected_until();
    roster.add_event(v1::Event::KIND_GAME, record.name + " has given up its protection", colony);
  }
}

void drop_route(const Action& action, const v1::DropRoute& command) {
  const auto& [world, roster, actor, outcome] = action;
  auto& routes =
      *roster.colonies.at(roster.colony_for(actor, command.colony())).play.mutable_routes();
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

void recall(const Action& action, const v1::Recall& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int colony = roster.colony_for(actor, command.colony());
  if (!command.cancel()) {
    const std::int64_t ants = world.census().alive[ant_species][colony];
    spend(action, colony, ants * world.parameters().recall_cost.fixed, FLOW_PAINTING);
  }
  roster.colonies.at(colony).play.set_recalled_until(
      command.cancel() ? 0 : roster.tick + world.parameters().recall_lasts.fixed);
}

void set_nest_rates(const Action& action, const v1::SetNestRates& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int ant_rate = to_fixed(
      Unit::per_minute,
      checked_range("ants_per_minute", command.ants_per_minute(), 0, limits::ants_per_minute));
  const int queen_rate =
      to_fixed(Unit::per_minute, checked_range("queens_per_minute", command.queens_per_minute(), 0,
                                               limits::queens_per_minute));
  const Place place = checked_place(world, command.nest());
  const int colony = roster.colony_for(actor, command.colony());
  bool is_found = false;
  world.edit_sites([&](SiteRow& site) {
    if (site.state != KIND_NEST || site.colony != colony) return;
    if (command.has_nest() &&
        !are_within(action.world.layout(), place, {site.x, site.y}, site.radius))
      return;
    if (command.has_ants_per_minute()) site.ant_rate = ant_rate;
    if (command.has_queens_per_minute()) site.queen_rate = queen_rate;
    is_found = true;
  });
  if (!is_found) throw Refusal(roster.colonies.at(colony).name + " has no nest there");
}

void set_queen_site(const Action& action, const v1::SetQueenSite& command) {
  const auto& [world, roster, actor, outcome] = action;
  const Place place = checked_place(world, command.site());
  const int colony = roster.colony_for(actor, command.colony());
  Colony rules = world.layout().colonies[colony];
  rules.site = command.has_site() ? packed_site(place.x, place.y) : 0;
  world.set_rules(colony, rules);
}

void upgrade(const Action& action, const v1::Upgrade& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int trait =
      static_cast<int>(checked_range("trait", command.trait(), v1::TRAIT_SPEED, v1::TRAIT_DAMAGE)) -
      v1::TRAIT_SPEED;
  const int colony = roster.colony_for(actor, command.colony());
  const std::int64_t price = upgrade_cost(world, colony, trait);
  if (price == 0)
    throw Refusal(fmt::format("that trait is at its highest level, {}", limits::upgrade_levels));
  spend(action, colony, price, FLOW_UPGRADES);
  Colony rules = world.layout().colonies[colony];
  rules.traits += 1 << (trait * TRAIT_BITS);
  world.set_rules(colony, rules);
}

std::int64_t upgrade_cost(const World& world, int colony, int trait) {
  const int level = trait_level(world.layout().colonies[colony].traits, trait);
  return level == limits::upgrade_levels
             ? 0
             : std::int64_t{world.parameters().upgrade_cost.fixed} << level;
}

}  // namespace formicary::game
