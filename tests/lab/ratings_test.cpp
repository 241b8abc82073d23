#include "lab/ratings.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

namespace formicary {
namespace {

TEST(LeagueRatings, ManyMatchesGiveElosGapAndAnUnbeatenPlayerStaysFinite) {
  const std::vector<FittedRating> close = fit_ratings({{0, 7600}, {2400, 0}});
  EXPECT_NEAR(close[0].rating - close[1].rating, 200, 1);
  EXPECT_NEAR(close[0].rating + close[1].rating, 2000, 1e-6);
  const std::vector<FittedRating> unbeaten = fit_ratings({{0, 50, 50}, {0, 0, 50}, {0, 0, 0}});
  EXPECT_GT(unbeaten[0].rating - unbeaten[0].margin, unbeaten[1].rating + unbeaten[1].margin);
  EXPECT_LT(unbeaten[0].rating, 2000);
  EXPECT_NEAR(unbeaten[1].rating, 1000, 1e-6);
}

TEST(LeagueRatings, TheIntervalsHoldTheTrueRatingsNineteenTimesInTwenty) {
  const std::vector<double> truth = {1200, 1050, 950, 800};
  std::mt19937 chance(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): to be the same each time
  int held = 0;
  for (int league = 0; league < 250; league++) {
    CrossTable scored(4, std::vector<double>(4));
    for (int one = 0; one < 4; one++) {
      for (int other = 0; other < one; other++) {
        const double odds = std::pow(10, (truth[other] - truth[one]) / 400);
        scored[one][other] = std::binomial_distribution(20, 1 / (1 + odds))(chance);
        scored[other][one] = 20 - scored[one][other];
      }
    }
    for (int one = 0; const auto& [rating, margin] : fit_ratings(scored))
      held += std::abs(rating - truth[one++]) < margin ? 1 : 0;
  }
  EXPECT_NEAR(held, 950, 25);
}

}  // namespace
}  // namespace formicary
