// The orders that an absent player left standing, which the computer that stands in gives back.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// As the player leaves: notes them in the colony's absence.
void keep_orders(const World& world, Roster& roster, int colony);
/// As the player returns. A nest that has been founded since takes the rates of the first.
void give_back_orders(World& world, Roster& roster, int colony);

}  // namespace formicary::game
