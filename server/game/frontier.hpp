// An open world: newcomers, their protection, absent players, and seasons.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Lays it out in an empty world. The landscape's colonies are its sites.
void open_frontier(World& world, Roster& roster, Landscape landscape);

/// These return the colony, or throw Refusal or InputError.
int settle_player(World& world, Roster& roster, std::uint64_t actor, const v1::Join& command);
int settle_computer(World& world, Roster& roster, std::uint64_t actor,
                    const v1::SetComputer& command);

/// The tick until which a colony's last nest is sheltered; 0 if it is not now.
std::uint64_t sheltered_until(const World& world, const Roster& roster, int colony);

/// Once a second.
void tend_frontier(World& world, Roster& roster);

}  // namespace formicary::game
