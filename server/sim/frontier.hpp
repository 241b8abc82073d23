// An open world: newcomers, their protection, absent players, and seasons.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Lays it out in an empty world. The landscape's colonies are its sites.
void open_frontier(Engine& engine, Landscape landscape);

/// These return the colony, and throw as the commands in sim/checks.hpp do.
int settle_player(Engine& engine, const v1::Join& command);
int settle_computer(Engine& engine, const v1::SetComputer& command);

/// The tick until which a colony's last nest is sheltered; 0 if it is not now.
std::uint64_t sheltered_until(const Engine& engine, int colony);

/// Once a second.
void tend_frontier(Engine& engine);

}  // namespace formicary
