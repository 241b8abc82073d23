// A match's rich food, which ripens in one group of places after another, with notice.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// As a match is laid out: keeps the landscape's places, if it has any, and ripens the first
/// prizes.
void start_prizes(World& world, Roster& roster, const Landscape& landscape);
/// After each tick: announces prizes, ripens them, and lets old ones spoil.
void tend_prizes(World& world, Roster& roster);

void describe_prizes(const Roster& roster, v1::Game& game);

}  // namespace formicary::game
