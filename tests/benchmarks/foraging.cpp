// How well the default ants forage, on seeds that tuning never saw. docs/measurements.md quotes
// the figures.
#include "tests/support/foraging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "lab/run.hpp"

namespace formicary::test {
namespace {

constexpr int first_seed = 9001;

/// Prints the median and the range of 20 seeds, and returns them in order.
std::vector<double> over_seeds(const std::string& what, const std::string& name,
                               const std::function<double(Game&)>& measure) {
  std::vector<double> values;
  for (int seed = first_seed; seed < first_seed + 20; seed++) {
    Game game(program(), scene(name, seed));
    values.push_back(measure(game));
  }
  std::ranges::sort(values);
  fmt::print("{}: {:.4g} ({:.4g} to {:.4g})\n", what, values[10], values.front(), values.back());
  return values;
}

TEST(MeasureForaging, AfterAWallDrops) {
  EXPECT_GE(over_seeds("share of the rate", "wall-across-trail", share_after_wall).front(), 0.5);
}

TEST(MeasureForaging, ThroughANarrowPassage) {
  const auto loads = [](Game& game) {
    advance(game, 180 * SECOND);
    return static_cast<double>(loads_of(game));
  };
  EXPECT_GE(over_seeds("loads", "narrow-passage", loads).front(), 200);
}

TEST(MeasureForaging, WhenFoodMoves) {
  for (const float degrees : {30.F, 90.F, 120.F, 150.F}) {
    const std::vector<double> seconds =
        over_seeds(fmt::format("seconds, at {} degrees", degrees), "moving-food",
                   [&](Game& game) { return seconds_to_recover(game, degrees); });
    fmt::print("  over 90 s: {}\n", seconds.end() - std::ranges::upper_bound(seconds, 90));
    EXPECT_LE(seconds[10], 90);
  }
}

TEST(MeasureForaging, UnderAPaintedStroke) {
  struct Case {
    const char* name;
    int seconds;
    Spot from, to;
    double least = 0.5;
  };
  for (const Case& stroke :
       {Case{"before there is a trail", 8, {70, 60}, {10, 10}},
        {"forking from a busy trail", 60, {90, 80}, {160, 20}},
        {"across it", 60, {120, 40}, {120, 155}},
        // Most of these ants have their backs to it, and cannot smell it.
        {"from the nest, at right angles to it", 60, {60, 80}, {60, 0}, 0.2}}) {
    Share all;
    for (int seed = first_seed; seed < first_seed + 20; seed++) {
      Game game(program(), scene("wall-across-trail", seed));
      advance(game, stroke.seconds * SECOND);
      const Share taken = share_taken_by_stroke(game, stroke.from, stroke.to);
      all = {all.part + taken.part, all.whole + taken.whole};
    }
    fmt::print("{}: {} of {}, {:.2f}\n", stroke.name, all.part, all.whole, all.value());
    EXPECT_GE(all.value(), stroke.least);
  }
}

class MeasureWaste : public testing::TestWithParam<int> {};

TEST_P(MeasureWaste, InTheMeadow) {
  Game game(program(), seeded("meadow", GetParam()));
  const Waste waste = waste_of(game, 3, 30);
  fmt::print("seed {}: {:.2f}% mill; of {} near piles {} are neglected and {} little used\n",
             GetParam(), 100 * waste.milling.value(), waste.neglected.whole, waste.neglected.part,
             waste.little_used.part);
  for (const auto& [name, species] :
       {std::pair("ants", ant_species), {"prey", prey_species}, {"predators", predator_species}}) {
    std::vector<std::uint32_t> counts(waste.minutes.size());
    std::ranges::transform(waste.minutes, counts.begin(), [&](const v1::Statistics& statistics) {
      return statistics.population(species);
    });
    fmt::print("  {}: mean {}, fewest {}, last {}\n", name,
               std::reduce(counts.begin(), counts.end()) / counts.size(), std::ranges::min(counts),
               counts.back());
    EXPECT_GT(counts.back(), 0U) << name;
  }
  const v1::Statistics& last = waste.minutes.back();
  fmt::print("  {} colonies left, {} nests founded\n",
             std::ranges::count(last.colonies(), false, &v1::Colony::finished),
             total_of(last, "nests_founded"));
  EXPECT_LT(waste.milling.value(), 0.02);
  EXPECT_LT(waste.neglected.value(), 0.35);
}

INSTANTIATE_TEST_SUITE_P(MeasureForaging, MeasureWaste, testing::Range(first_seed, first_seed + 5));

}  // namespace
}  // namespace formicary::test
