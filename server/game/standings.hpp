// Scores, and the results that they lead to.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// Once a second: adds what each colony has gathered to its points for food, and fades them.
void count_food(const World& world, Roster& roster);

v1::Score score_of(const World& world, const Roster& roster, int colony);

/// From 1; 0 unless it is a match with teams.
int team_of(const World& world, const Roster& roster, int colony);

/// Adds the result of the match or round to the records, and a match's to the ratings.
const v1::GameResult& record_result(const World& world, Roster& roster,
                                    v1::GameResult::Ending ending);

}  // namespace formicary::game
