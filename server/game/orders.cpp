#include "game/orders.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "game/prices.hpp"
#include "game/routes.hpp"
#include "game/wording.hpp"

namespace formicary::game {
namespace {

/// Takes a price from a colony's nests, or refuses if they cannot spare it.
void spend(const Action& action, int colony, std::int64_t price, int flow) {
  if (price == 0) return;
  if (const Bill bill = action.world.pay(colony, price, flow); !is_paid(bill)) {
    throw Refusal(fmt::format(
        "that costs {:.1f} energy, and {} can spare {:.1f}; lower the ant rate to save up",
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
    throw Refusal("the world has no room for the scent of that stroke");
  spend(action, colony,
        command.erase() ? erasing_price(world, stroke) : painting_price(world, stroke),
        FLOW_PAINTING);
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
  if (!command.cancel()) spend(action, colony, recall_price(world, colony), FLOW_PAINTING);
  roster.colonies.at(colony).play.set_recalled_until(
      command.cancel() ? 0 : roster.tick + world.parameters().recall_lasts.fixed);
}

void upgrade(const Action& action, const v1::Upgrade& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int trait =
      static_cast<int>(checked_range("trait", command.trait(), v1::TRAIT_SPEED, v1::TRAIT_LOAD)) -
      v1::TRAIT_SPEED;
  const int colony = roster.colony_for(actor, command.colony());
  if (const std::optional<int> other = trait_that_rules_out(world, colony, trait)) {
    throw Refusal(fmt::format("{} has chosen {}, which rules out {}",
                              roster.colonies.at(colony).name,
                              word_of(v1::Trait_Name(v1::TRAIT_SPEED + *other)),
                              word_of(v1::Trait_Name(command.trait()))));
  }
  const std::int64_t price = upgrade_price(world, colony, trait);
  if (price == 0)
    throw Refusal(fmt::format("that trait is at its highest level, {}", limits::upgrade_levels));
  spend(action, colony, price, FLOW_UPGRADES);
  Colony rules = world.layout().colonies[colony];
  rules.traits += 1 << (trait * TRAIT_BITS);
  world.set_rules(colony, rules);
}

}  // namespace formicary::game
