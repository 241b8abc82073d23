// What the other workers' minds are claimed to do, over ten seeds. docs/minds.md quotes the
// figures.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lab/estimate.hpp"
#include "tests/support/foraging.hpp"

namespace formicary::test {
namespace {

constexpr int added = 4;  // the species that each of these scenarios adds

Estimate reported(const char* what, const std::vector<double>& values) {
  const Estimate estimate = estimate_from(values);
  fmt::print("{}: {:.4g} +- {:.2g}\n", what, estimate.mean, estimate.margin);
  return estimate;
}

/// The share of ants that are on a trail, and yet have met neither nest nor food for a minute.
double looping_share(Game& world) {
  const std::vector<CreatureRow> ants = world.world().creatures(added);
  const auto looping = std::ranges::count_if(ants, [&](const CreatureRow& ant) {
    const int sought = ant.state == TASK_SEARCH ? LAYER_FOOD : LAYER_HOME;
    return ant.clock > 60 * SECOND &&
           world.world().scent(sought, 1, ant.x / CELL, ant.y / CELL)[0] > 1000;
  });
  return static_cast<double>(looping) / static_cast<double>(ants.size());
}

TEST(MeasureInstincts, LimitedStockBreaksLoopsThatUnlimitedStockKeeps) {
  std::array<std::vector<double>, 3> shares;
  for (std::uint64_t seed = 1; seed <= 10; seed++) {
    Game unlimited(program(), seeded("blind-foragers", seed, {"preset=endless-loop"}));
    while (unlimited.tick() < 3600) unlimited.step();
    shares[0].push_back(looping_share(unlimited));
    Game limited(program(), unlimited.capture());
    limited.apply(set_parameter("species.blind.stock", 48));
    for (int tick = 0; tick < 2700; tick++) {
      unlimited.step();
      limited.step();
    }
    shares[1].push_back(looping_share(unlimited));
    shares[2].push_back(looping_share(limited));
  }
  reported("looping after 2 minutes", shares[0]);
  const Estimate kept = reported("90 s later", shares[1]);
  const Estimate broken = reported("90 s later, with a stock of 48", shares[2]);
  EXPECT_LT(broken.mean + broken.margin, kept.mean - kept.margin);
}

struct Exploration {
  double blocks = 0;  // of 4 x 4 cells, that any ant was in
  double turn_chance = 0;
};

Exploration explore(std::uint64_t seed, double turn_chance, double jostling) {
  Game world(program(),
             seeded("ant-art", seed,
                    {"world.width=800", "world.height=800", "species.explorer.trail_strength=0",
                     fmt::format("species.explorer.turn_chance={}", turn_chance),
                     fmt::format("species.explorer.jostling={}", jostling)}));
  world.apply(spawn("ant", {200, 130}, 340, 3));
  std::set<std::pair<int, int>> visited;
  std::vector<double> chances;
  while (world.tick() < 1200) {
    for (int tick = 0; tick < 4; tick++) world.step();
    for (const CreatureRow& ant : world.world().creatures(added)) {
      visited.insert({ant.x / CELL / 4, ant.y / CELL / 4});
      chances.push_back(std::min(1.0, turn_chance + jostling * ant.detour / WHOLE));
    }
  }
  return {static_cast<double>(visited.size()), estimate_from(chances).mean};
}

TEST(MeasureInstincts, TurningByEncountersCoversMoreGroundThanAFixedRateWithTheSameMean) {
  std::array<std::vector<double>, 4> figures;
  for (std::uint64_t seed = 1; seed <= 10; seed++) {
    const Exploration jostled = explore(seed, 0.02, 2);
    const Exploration fixed = explore(seed, jostled.turn_chance, 0);
    figures[0].push_back(jostled.turn_chance);
    figures[1].push_back(jostled.blocks);
    figures[2].push_back(fixed.blocks);
    figures[3].push_back(jostled.blocks - fixed.blocks);
  }
  reported("mean chance of a turn", figures[0]);
  reported("blocks covered by encounter rate", figures[1]);
  reported("blocks covered at a fixed rate", figures[2]);
  const Estimate gain = reported("gain", figures[3]);
  EXPECT_GT(gain.mean, gain.margin);
}

}  // namespace
}  // namespace formicary::test
