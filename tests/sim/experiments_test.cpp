// Whole colonies and ecosystems. docs/measurements.md quotes the figures that these tests print.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "lab/run.hpp"
#include "tests/support/foraging.hpp"

namespace formicary::test {
namespace {

/// Hundreds of cells that an ant can walk by the time that half the pile is home.
double foraging_score(const std::string& name) {
  Game world(program(), seeded(name, 1));
  while (loads_of(world) < 2463 && world.tick() < 12000) advance(world, 10);
  return static_cast<double>(world.tick()) * world.settings().number("species.ant.speed") / SECOND /
         100;
}

TEST(ExperimentInForaging, OpenGround) { EXPECT_LE(foraging_score("open-ground"), 12.9); }
TEST(ExperimentInForaging, RoundAWall) { EXPECT_LE(foraging_score("wall"), 16.5); }

TEST(ExperimentInForaging, DeliveriesRecoverWhenAWallDropsOnTheTrail) {
  Game world(program(), scene("wall-across-trail", 1));
  EXPECT_GE(share_after_wall(world), 0.5);
}

TEST(ExperimentInForaging, LoadsGetThroughASlantingPassageTwoCellsWide) {
  Game world(program(), scene("narrow-passage", 1));
  advance(world, 180 * SECOND);
  EXPECT_GE(loads_of(world), 200U);
}

TEST(ExperimentInForaging, AColonyMovesOnWhenItsPileRunsOut) {
  Game world(program(), scene("moving-food", 1));
  EXPECT_LE(seconds_to_recover(world, 90), 90);
}

TEST(ExperimentInForaging, APaintedStrokeTakesSearchersOffABusyTrail) {
  Game world(program(), scene("wall-across-trail", 1));
  advance(world, 60 * SECOND);
  EXPECT_GE(share_taken_by_stroke(world, {90, 80}, {160, 20}).value(), 0.5);
}

TEST(ExperimentInForaging, BehindAnObstacleTwoTrailsBeatACompass) {
  std::vector<std::uint64_t> loads;
  for (const char* preset : {"preset=two-trails", "preset=compass"}) {
    Game world(program(), seeded("antennae", 1, {preset}));
    advance(world, 4500);
    loads.push_back(loads_of(world));
  }
  EXPECT_GT(loads[0], 2 * loads[1]);
}

TEST(ExperimentInForaging, BlindAntsMakePathsUnlessTheirMarksAreTooFaint) {
  Game usual(program(), seeded("blind-foragers", 1));
  Game faint(program(), seeded("blind-foragers", 1, {"preset=never-converging"}));
  advance(usual, 2400);
  advance(faint, 2400);
  EXPECT_GT(loads_of(usual), 400 + 5 * loads_of(faint));
}

/// The share of ants that stay within 10 cells of where they were on average, for 600 ticks.
double stuck_share(Game& world) {
  std::map<std::pair<int, int>, std::vector<Spot>> tracks;
  for (int look = 0; look <= 60; look++, advance(world, 10)) {
    for (const CreatureRow& ant : world.world().creatures(ant_species))
      tracks[{ant.id_low, ant.id_high}].push_back(place_of(ant));
  }
  std::erase_if(tracks, [](const auto& track) { return track.second.size() <= 60; });
  const auto stuck = std::ranges::count_if(tracks, [](const auto& track) {
    Spot middle;
    for (const Spot& spot : track.second) middle = {middle.x + spot.x / 61, middle.y + spot.y / 61};
    return std::ranges::all_of(track.second,
                               [&](Spot spot) { return distance(spot, middle) <= 10; });
  });
  EXPECT_GT(tracks.size(), 900U) << "the lost must not simply have starved";
  return static_cast<double>(stuck) / static_cast<double>(tracks.size());
}

class ExperimentInMazes : public testing::TestWithParam<const char*> {};

TEST_P(ExperimentInMazes, TrailsTrebleDeliveriesAndFewAntsGetStuck) {
  Game world(program(), seeded(GetParam(), 1));
  Game blind(program(),
             seeded(GetParam(), 1, {"species.ant.search_trail=0", "species.ant.return_trail=0"}));
  advance(world, 9000);
  advance(blind, 9000);
  fmt::print("{}: {} loads with trails, {} without\n", GetParam(), loads_of(world),
             loads_of(blind));
  EXPECT_GE(loads_of(world), std::max<std::uint64_t>(1000, 3 * loads_of(blind)));
  const double stuck = stuck_share(world);
  fmt::print("{}: {:.1f}% are then stuck\n", GetParam(), 100 * stuck);
  EXPECT_LT(stuck, 0.05);
}

INSTANTIATE_TEST_SUITE_P(Experiment, ExperimentInMazes, testing::Values("s-maze", "u-trap"));

TEST(ExperimentInWar, APredatorAtAStrongNestIsSwarmedOnlyThroughAttackScent) {
  const auto outcome = [](const std::string& alarm) {
    int killed = 0;
    std::vector<int> swarms;
    for (std::uint64_t seed = 1; seed <= 10; seed++) {
      TestWorld world(nest(128, 128, "ants = 800, energy = 3000"),
                      {"world.width=256", "world.height=256", alarm}, seed);
      advance(world, 900);
      world.must(facing(spawn("predator", {100, 128}), 0));
      int& most = swarms.emplace_back();
      for (int look = 0; look < 120 && world.count(predator_species) == 1;
           look++, advance(world, 5)) {
        most = std::max(most,
                        world.count_near(ant_species, place_of(world.only(predator_species)), 5));
      }
      killed += static_cast<int>(world.total("deaths_predator_hunted"));
    }
    std::ranges::sort(swarms);
    fmt::print("{}: {} ants within 5 cells at the peak (from {} to {}); killed in {} of 10\n",
               alarm, swarms[5], swarms[0], swarms[9], killed);
    return std::pair(killed, swarms);
  };
  const auto [killed, swarms] = outcome("species.ant.attack_trail=1");
  const auto [killed_without, swarms_without] = outcome("species.ant.attack_trail=0");
  EXPECT_GT(swarms[1], swarms_without[8])
      << "nine swarms in ten outnumber nine in ten chance gatherings";
  EXPECT_GT(killed, killed_without);
}

TEST(ExperimentInWar, MirroredBattlesFavourNeitherSide) {
  std::array<int, 2> wins{};
  for (std::uint64_t seed = 1; seed <= 200; seed++) {
    TestWorld world(
        nest(4, 4) + nest(60, 4) +
            "[[wall]]\nx = 0\ny = 12\nwidth = 64\nheight = 52\n"
            "[[wall]]\nx = 24\ny = 26\nwidth = 16\nheight = 12\nground = \"soil\"",
        {"world.width=64", "world.height=64", "species.ant.damage=60", "species.ant.limit=64"},
        seed);
    world.apply(facing(spawn("ant", {28, 32}, 12, 3, 1), 0));
    world.apply(facing(spawn("ant", {36, 32}, 12, 3, 2), 180));
    while (world.colony(1).ants() > 0 && world.colony(2).ants() > 0 && world.tick() < 2000)
      advance(world, LIFE_TICKS);
    if (world.colony(1).ants() != world.colony(2).ants())
      wins.at(world.colony(1).ants() > world.colony(2).ants() ? 0 : 1)++;
  }
  fmt::print("west won {}, east {}\n", wins[0], wins[1]);
  EXPECT_THAT(wins, testing::Each(testing::AllOf(testing::Ge(78), testing::Le(122))));
}

TEST(ExperimentInEcology, PreySurviveLongerWithReefs) {
  const auto mean_life_seconds = [](const std::string& reefs) {
    double ticks = 0;
    for (std::uint64_t seed = 1; seed <= 4; seed++) {
      TestWorld world(
          "",
          {"world.width=256", "world.height=256", "terrain.relief=true", "species.prey.count=100",
           "species.prey.birth_rate=0", "species.predator.count=25",
           "species.predator.birth_rate=0", "species.predator.upkeep=0", reefs},
          seed);
      for (; world.tick() < 5400; advance(world, 30)) ticks += 30 * world.count(prey_species);
    }
    fmt::print("{}: prey lived {:.0f} of 180 s on average\n", reefs, ticks / 400 / 30);
    return ticks / 400 / 30;
  };
  EXPECT_GT(mean_life_seconds("terrain.reef=0.2"), 1.1 * mean_life_seconds("terrain.reef=0"));
}

TEST(ExperimentInEcology, TheMeadowIsAliveAfterFourMinutesAndItsAntsDoNotMill) {
  Game world(program(), seeded("meadow", 1));
  const Waste waste = waste_of(world, 1, 4);
  EXPECT_LT(waste.milling.value(), 0.02);
  EXPECT_LT(waste.neglected.value(), 0.35);
  const v1::Statistics statistics = world.statistics();
  EXPECT_GT(statistics.population(ant_species), 3000U);
  EXPECT_GT(statistics.population(prey_species), 800U);
  EXPECT_GT(statistics.population(predator_species), 40U);
  for (const char* name :
       {"deaths_prey_hunted", "deaths_prey_eaten", "deaths_ant_war", "births_predator"}) {
    EXPECT_GT(total_of(statistics, name), 0) << name;
  }
  for (const char* name : {"immigrants", "refused_ant", "refused_prey", "refused_predator"})
    EXPECT_EQ(total_of(statistics, name), 0) << name;
  EXPECT_EQ(world.audit().energy_error, 0);
}

}  // namespace
}  // namespace formicary::test
