// Ratings from all of a league's results at once, so that the order of its matches does not count.
#pragma once

#include <vector>

namespace formicary {

/// What each player has scored against each other: 1 for a win, and a half for a draw.
using CrossTable = std::vector<std::vector<double>>;

struct FittedRating {
  double rating = 0;
  double margin = 0;  // half of the 95% interval
};

/// Bradley and Terry's model, on Elo's scale and with a mean of 1,000. A normal prior keeps the
/// rating of an unbeaten player finite.
std::vector<FittedRating> fit_ratings(const CrossTable& scored);

}  // namespace formicary
