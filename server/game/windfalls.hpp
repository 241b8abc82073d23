// Windfalls: piles of rich food that drop without notice, and spoil.
#pragma once

#include <optional>

#include "game/checks.hpp"

namespace formicary::game {

/// At a place, or anywhere. Returns where, unless it found no open ground or no room.
std::optional<Place> drop_windfall(World& world, std::optional<Place> wanted);

/// After each tick of a match: now and then drops one for each seat, out of sight of its start.
void tend_windfalls(World& world, const Roster& roster);

}  // namespace formicary::game
