// Ground that scores: the regrowing piles that each colony holds.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Once a second: adds to each colony's points for ground.
void count_ground(const World& world, Roster& roster);

}  // namespace formicary::game
