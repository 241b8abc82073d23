// An open world: newcomers, their protection, abandoned colonies, and the rounds of its
// leaderboard.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Lays it out in an empty world. The landscape's colonies are its sites.
void open_frontier(World& world, Roster& roster, Landscape landscape);

/// These return the colony, or throw Refusal or InputError.
int settle_player(World& world, Roster& roster, std::uint64_t actor, const v1::Join& command);
int settle_computer(World& world, Roster& roster, std::uint64_t actor,
                    const v1::SetComputer& command);

/// Once a second.
void tend_frontier(World& world, Roster& roster);

}  // namespace formicary::game
