// The hour and the season, and what they and the weather do to a world.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// After any change: tells the world. The sky changes once a second.
void write_sky(World& world, const Roster& roster);

v1::Sky describe_sky(const World& world, const Roster& roster);

/// Once a second: says when a season begins.
void announce_season(const World& world, Roster& roster);

}  // namespace formicary::game
