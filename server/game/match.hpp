// Laying a match out, and ending it.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// In an empty world. It opens the lobby.
void lay_out_match(World& world, Roster& roster, const Landscape& landscape);
void end_match(const Action& action, const v1::EndMatch& command);
void rematch(const Action& action, const v1::Rematch& command);

/// Ends it if one side is left, or time is up.
void judge_match(const World& world, Roster& roster);

}  // namespace formicary::game
