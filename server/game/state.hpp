// A copy of all that a Game is, taken between two ticks.
#pragma once

#include "game/roster.hpp"
#include "sim/world_copy.hpp"

namespace formicary {

struct State {
  WorldCopy world;
  game::Roster roster;
};

}  // namespace formicary
