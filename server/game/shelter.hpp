// The shelter of an absent player's last nest in an open world: when it holds, and how it is used
// up and earned back.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// In ticks, as of its player's last coming or going.
std::uint64_t shelter_left(const WorldParameters& rules, const v1::SavedPlay& play);

/// The tick until which a colony's last nest is sheltered; 0 if it is not now.
std::uint64_t sheltered_until(const World& world, const Roster& roster, int colony);

/// Before the absence is noted, and before it is cleared.
void settle_shelter_on_leaving(const World& world, Roster& roster, int colony);
void settle_shelter_on_return(const World& world, Roster& roster, int colony);

/// Once a second: takes a raid for an attack.
void note_raids(const World& world, Roster& roster, int colony);

}  // namespace formicary::game
