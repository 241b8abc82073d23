#include "game/colonies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/breeding.hpp"
#include "game/lineage.hpp"
#include "game/players.hpp"
#include "game/shelter.hpp"
#include "game/standings.hpp"

namespace formicary::game {
namespace {

std::uint64_t id_for(const World& world, int number) {
  return hash_pair(hash_pair(world.tick(), world.changes()), number) | 1U;
}

void admit_colony(World& world, Roster& roster) {
  const std::optional<int> number = free_colony_slot(world, roster);
  const std::uint64_t luck = hash_pair(world.seed(), roster.tick);
  const auto x = static_cast<int>(luck % world.layout().width);
  const auto y = static_cast<int>((luck >> 32U) % world.layout().height);
  // A place that will not do costs nothing: another is tried next time.
  if (!number || world.room_for(GROUP_NESTS, *number) < 1 || world.ground_at(x, y) != GROUND_SOIL)
    return;
  ColonyPlan plan = default_colony(*number, roster.active_names());
  const int ants =
      std::min(world.parameters().nest_ants.fixed, world.room_for(ant_species, *number));
  plan.nests = {{.x = x + 0.5, .y = y + 0.5, .ants = ants}};
  found_colony(world, roster, *number, plan, FLOW_IMMIGRATION);
  world.count_immigrants(world.census().alive[ant_species][*number]);
}

}  // namespace

void start_world(World& world, Roster& roster, const Landscape& landscape) {
  world.set_terrain(landscape.terrain);
  world.add_piles(landscape.piles, FLOW_START);
  int number = 1;
  for (const ColonyPlan& colony : landscape.colonies) {
    roster.colonies.at(number) = {colony.name, colony.colour, id_for(world, number)};
    world.add_nests(number++, colony.nests, FLOW_START);
  }
  for (int species = 0; species < std::ssize(world.settings().species()); species++) {
    if (world.settings().species()[species].is_wild())
      world.scatter(species, world.settings().count_at_start(species), FLOW_START);
  }
  write_sides(world, roster);  // teams share their sight
  world.update_sight();
}

std::optional<int> free_colony_slot(const World& world, const Roster& roster) {
  std::optional<int> best;
  const auto ants = [&](int number) { return world.census().alive[ant_species][number]; };
  for (int number = 1; number <= roster.slots; number++) {
    const ColonyRecord& colony = roster.colonies.at(number);
    if (colony.name.empty()) return number;
    if (colony.is_finished && (!best || ants(number) < ants(*best))) best = number;
  }
  return best;
}

void vacate(World& world, Roster& roster, int number) {
  world.vacate(number);
  roster.colonies.at(number) = {};
  forget_lineage(roster, number);
}

void found_colony(World& world, Roster& roster, int number, const ColonyPlan& plan, int flow) {
  vacate(world, roster, number);
  roster.colonies.at(number) = {plan.name, plan.colour, id_for(world, number)};
  world.add_nests(number, plan.nests, flow);
  world.update_sight();
  roster.add_event(v1::Event::KIND_COLONY_FOUNDED, plan.name + " was founded", number);
}

void give_ids_to_computers(World& world, Roster& roster) {
  for (int number = 1; number <= roster.slots; number++) {
    if (roster.colonies.at(number).id != 0) continue;
    world.count_change();
    roster.colonies.at(number).id = id_for(world, number);
  }
}

void admit_immigrants(World& world, Roster& roster) {
  constexpr int fewest = 4;
  constexpr int share_of_start = 10;  // one in so many
  for (int species = 0; species < std::ssize(world.settings().species()); species++) {
    const int at_start = world.settings().count_at_start(species);
    if (at_start == 0 || world.population(species) > 0) continue;
    const int count = std::clamp(at_start / share_of_start, std::min(fewest, at_start), at_start);
    world.scatter(species, count, FLOW_IMMIGRATION);
    world.count_immigrants(world.population(species));
    roster.add_event(v1::Event::KIND_IMMIGRATION,
                     fmt::format("{} of the species {} walked in", world.population(species),
                                 world.settings().species()[species].name));
  }
  const bool has_had_colonies = !roster.colonies[1].name.empty();
  if (has_had_colonies && roster.is_sandbox() &&
      std::ranges::none_of(roster.colonies, &ColonyRecord::is_active))
    admit_colony(world, roster);
}

void write_sides(World& world, const Roster& roster) {
  for (int number = 1; number <= roster.slots; number++) {
    const v1::SavedPlay& play = roster.colonies.at(number).play;
    Colony rules = world.layout().colonies[number];
    rules.is_sheltered = sheltered_until(world, roster, number) != 0 ? 1 : 0;
    rules.side = rules.is_sheltered != 0 || play.protected_until() != 0
                     ? SIDE_TRUCE
                     : team_of(world, roster, number);
    rules.is_recalled = roster.tick < play.recalled_until() ? 1 : 0;
    rules.is_unattended = play.has_absence() ? 1 : 0;
    rules.mix = automatic_mix(world, roster, number);
    if (roster.is_open()) {
      const v1::SavedPlan& home = start_of(roster, number);
      rules.homestead = packed_site(home.x(), home.y());
    }
    world.set_rules(number, rules);
  }
}

}  // namespace formicary::game
