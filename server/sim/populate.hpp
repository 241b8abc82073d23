// Putting land, colonies, food and creatures into a world: at its start, by command, or as
// immigrants. Callers check that there is room. `flow` names where the energy comes from.
#pragma once

#include <optional>
#include <vector>

#include "sim/engine.hpp"

namespace formicary {

void start_world(Engine& engine, const Landscape& landscape);

/// Takes everything out of it but the terrain, and starts its totals again.
void clear_world(Engine& engine);

void add_creatures(Engine& engine, int species, std::vector<Order> orders, int flow);
void add_piles(Engine& engine, const std::vector<PilePlan>& piles, int flow);

/// A slot that has never been used or, failing that, the emptiest whose colony is finished.
std::optional<int> free_colony_slot(const Engine& engine);

/// Removes a colony's nests and queens, which finishes it.
void disband(Engine& engine, int number);
/// Clears the slot of a finished colony of all that it left.
void vacate(Engine& engine, int number);
/// The same, and then starts a colony in it.
void found_colony(Engine& engine, int number, const ColonyPlan& plan, int flow);

/// Lets each species that has died out walk back in.
void admit_immigrants(Engine& engine);

}  // namespace formicary
