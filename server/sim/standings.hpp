// Scores, the results that they lead to, and ratings.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Once a second: adds what each colony has gathered to its points for food, and fades them.
void count_food(Engine& engine);

v1::Score score_of(const Engine& engine, int colony);

/// From 1; 0 unless it is a match with teams.
int team_of(const Engine& engine, int colony);

/// Adds the result of the match or season to the records, and a match's to the ratings.
const v1::GameResult& record_result(Engine& engine, v1::GameResult::Ending ending);

}  // namespace formicary
