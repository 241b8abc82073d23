// Starting and ending colonies, and telling the world how each stands.
#pragma once

#include <optional>

#include "game/checks.hpp"

namespace formicary::game {

/// Lays a landscape out in an empty world.
void start_world(World& world, Roster& roster, const Landscape& landscape);

/// A slot that has never been used or, failing that, the emptiest whose colony is finished.
std::optional<int> free_colony_slot(const World& world, const Roster& roster);
/// Clears the slot of a finished colony of all that it left.
void vacate(World& world, Roster& roster, int number);
/// The same, and then starts a colony in it. The caller has checked that there is room.
void found_colony(World& world, Roster& roster, int number, const ColonyPlan& plan, int flow);
/// Gives an id to each seat that the lobby has left without one.
void give_ids_to_computers(World& world, Roster& roster);

/// Lets each species that has died out walk back in.
void admit_immigrants(World& world, Roster& roster);

/// After any change: tells the world each colony's side, shelter, recall and automatic mix.
void write_sides(World& world, const Roster& roster);

}  // namespace formicary::game
