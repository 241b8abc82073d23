// The family tree of a world's nests. No rule reads it, so it is saved but not hashed.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Every few seconds, where there are genes: adds new nests, and notes those that are lost.
void update_lineage(const World& world, Roster& roster);

/// When a colony's slot is cleared.
void forget_lineage(Roster& roster, int colony);

/// Of the nests that stand.
float mean_generation(const v1::Lineage& lineage);

}  // namespace formicary::game
