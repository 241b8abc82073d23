// What matches and open worlds share: where colonies start, and who plays them.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Notes where a landscape's nests and piles are, for later colonies and matches.
void keep_plans(const World& world, Roster& roster, const Landscape& landscape);
std::vector<NestPlan> planned_nests(const Roster& roster, int colony);
std::vector<PilePlan> planned_piles(const Roster& roster);
/// The plan of a colony's first nest.
const v1::SavedPlan& start_of(const Roster& roster, int colony);

void join(const Action& action, const v1::Join& command);
void set_computer(const Action& action, const v1::SetComputer& command);
void ready(const Action& action, const v1::Ready& command);
void pause(const Action& action, const v1::PauseMatch& command);
void surrender(const Action& action, const v1::Surrender& command);

}  // namespace formicary::game
