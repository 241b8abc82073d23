// Elo ratings, in integers.
#pragma once

#include "formicary/v1/game.pb.h"

namespace formicary::game {

constexpr int first_rating = 1000;

/// Moves the ratings of those who are placed in a match's result, and notes the changes in it.
void rate(v1::Records& records, v1::GameResult& result);

}  // namespace formicary::game
