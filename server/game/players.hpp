// What matches and open worlds share: where colonies start, and people coming and going.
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
void note_attendance(const Action& action, const v1::Attendance& command);

/// Keeps, for the absent player of a colony, an account of how it has fared.
void write_news(const World& world, Roster& roster, int colony);

}  // namespace formicary::game
