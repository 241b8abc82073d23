// When a forager does not follow its trail. Each test compares a rule with its absence.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "tests/support/foraging.hpp"
#include "tests/support/paths.hpp"

namespace formicary::test {
namespace {

/// With no chance in the ants' steering but what `changes` brings back, such as "scouting=1".
std::vector<std::string> steady(const std::vector<std::string>& changes) {
  std::vector<std::string> overrides = {"world.wrap=false"};
  for (const char* key : {"wander", "return_wander", "stray_wander", "lapse_rate", "scouting",
                          "scouting_after_failure"})
    overrides.push_back(fmt::format("species.ant.{}=0", key));
  for (const std::string& change : changes) overrides.push_back("species.ant." + change);
  return overrides;
}

int count_in_mood(const TestWorld& world, int mood) {
  return static_cast<int>(std::ranges::count(
      world.creatures(ant_species), mood,
      [](const CreatureRow& ant) { return ant.mood >> MOOD_AT & ((1 << MOOD_BITS) - 1); }));
}

/// Across the column of cells at x.
double trail_at(TestWorld& world, int layer, int x) {
  double sum = 0;
  for (int y = 44; y < 84; y++) sum += world.strength(layer, x, y);
  return sum;
}

TEST(Doubt, AntsInARingOfTrailLeaveItAndWeakenIt) {
  const auto after_circling = [](const std::string& change) {
    TestWorld world(nest(6, 6), steady({change}));
    std::vector<Spot> ring;
    for (int step = 0; step <= 24; step++) {
      const float angle = static_cast<float>(step) * std::numbers::pi_v<float> / 12;
      ring.push_back({64 + 10 * std::cos(angle), 64 + 10 * std::sin(angle)});
    }
    world.must(paint("food", ring));
    world.must(facing(spawn("ant", {74, 64}, 30, 2), 90));
    advance(world, 12 * SECOND);
    return std::pair(world.count_near(ant_species, {64, 64}, 16), trail_at(world, LAYER_FOOD, 64));
  };
  const auto [trusting, whole_trail] = after_circling("circling=0");
  const auto [doubting, rubbed_trail] = after_circling("circling=220");
  EXPECT_GE(trusting, 27);
  EXPECT_LE(doubting, 10);
  EXPECT_LT(rubbed_trail, whole_trail);
}

TEST(Doubt, AnAntThatIsOverdueAtHomeDoubtsForAWhile) {
  TestWorld world(nest(6, 6), steady({"overdue=3", "doubt_lasts=1", "speed=0"}));
  world.must(drop_food({64, 64}, 1));
  world.must(spawn("ant", {64, 64}));
  ASSERT_TRUE(world.run_until([&] { return count_in_mood(world, MOOD_DOUBTING) == 1; }, 200));
  EXPECT_NEAR(static_cast<double>(world.tick()), 3 * SECOND, 8);
  ASSERT_TRUE(world.run_until([&] { return count_in_mood(world, MOOD_TRUSTING) == 1; }, 200));
  EXPECT_NEAR(static_cast<double>(world.tick()), 4 * SECOND, 8);
}

TEST(Doubt, AntsThatWereLedToNothingRubTheTrailOutOnTheirWayHome) {
  const auto trail_left = [](const std::string& change) {
    TestWorld world(nest(20, 64), steady({change, "patience=8"}));
    world.must(paint("food", {{20, 64}, {80, 64}}));
    world.must(facing(spawn("ant", {22, 64}, 40, 2), 0));
    advance(world, 20 * SECOND);
    return trail_at(world, LAYER_FOOD, 45);
  };
  EXPECT_LT(trail_left("dead_end_rubbing=0.2"), 0.7 * trail_left("dead_end_rubbing=0"));
}

TEST(Scouts, AShareOfThoseThatDeliverSetOutAsScouts) {
  TestWorld world(nest(64, 64), steady({"scouting=0.25", "scouting_lasts=30", "speed=0"}));
  world.must(drop_food({64, 64}, 400, 5));
  world.must(spawn("ant", {64, 64}, 400, 2));
  ASSERT_TRUE(world.run_until([&] { return loads_of(world) >= 390; }, 60));
  EXPECT_NEAR(count_in_mood(world, MOOD_STRAYING), 100, 30);
}

TEST(Scouts, AntsFanOutWhereTheirTrailEndsAndSoonGiveUp) {
  const auto at_the_end = [](const std::string& firm_trail) {
    TestWorld world(nest(6, 6), steady({"scouting_after_failure=0.5", firm_trail}));
    world.must(paint("food", {{10, 64}, {50, 64}}));
    world.must(facing(spawn("ant", {25, 64}, 100, 3), 0));
    advance(world, 5 * SECOND);
    const int scouts = count_in_mood(world, MOOD_STRAYING);
    advance(world, 20 * SECOND);
    return std::pair(
        scouts, std::ranges::count(world.creatures(ant_species), TASK_SEARCH, &CreatureRow::state));
  };
  const auto [scouts, searchers] = at_the_end("firm_trail=1200");
  const auto [scouts_if_unled, searchers_if_unled] = at_the_end("firm_trail=0");
  EXPECT_NEAR(scouts, 45, 20);
  EXPECT_EQ(scouts_if_unled, 0);
  EXPECT_LT(2 * searchers, searchers_if_unled);
}

TEST(Scouts, APioneerLaysThreeTimesTheScent) {
  const auto laid = [](const std::string& change) {
    TestWorld world(nest(20, 64), steady({change, "trail_ceiling=0"}));
    world.must(drop_food({80, 64}, 1));
    world.must(facing(spawn("ant", {20, 64}), 0));
    advance(world, 9 * SECOND);
    return trail_at(world, LAYER_FOOD, 65);
  };
  EXPECT_NEAR(laid("recruiting=2") / laid("recruiting=0"), 3, 0.4);
}

TEST(Straying, AntsLapseFromAnyTrailButPaint) {
  TestWorld world(nest(6, 6), steady({"lapse_rate=15", "lapse_lasts=1", "speed=0"}));
  world.must(spawn("ant", {64, 64}, 400, 30));
  advance(world, 3 * SECOND);
  EXPECT_NEAR(count_in_mood(world, MOOD_STRAYING), 80, 25) << "one second in every five";
  for (float y = 30; y < 100; y += 8) world.must(paint("food", {{20, y}, {110, y}}, 16));
  advance(world, 2 * THINK_TICKS);
  EXPECT_EQ(count_in_mood(world, MOOD_STRAYING), 0);
}

TEST(Straying, WhatLastsNoTimeNeverStarts) {
  const auto headings = [](const std::vector<std::string>& changes) {
    TestWorld world(nest(40, 64, "ants = 50"), steady(changes));
    world.must(drop_food({52, 64}, 900, 5));
    advance(world, 10 * SECOND);
    std::map<std::uint64_t, int> by_ant;
    for (const CreatureRow& ant : world.creatures(ant_species)) by_ant[id_of(ant)] = ant.heading;
    return by_ant;
  };
  const auto usual = headings({});
  EXPECT_EQ(headings({"lapse_rate=15", "lapse_lasts=0", "scouting=1", "scouting_lasts=0"}), usual);
  EXPECT_NE(headings({"lapse_rate=15"}), usual);
  EXPECT_NE(headings({"scouting=1"}), usual);
}

TEST(Trails, ABusyOneStaysUnderItsCeiling) {
  const auto strongest = [](const std::string& change) {
    TestWorld world(nest(40, 64, "ants = 300"), {"species.ant." + change});
    world.must(drop_food({80, 64}, 9000));
    advance(world, 40 * SECOND);
    double most = 0;
    for (int y = 54; y < 74; y++) most = std::max(most, world.strength(LAYER_FOOD, 60, y));
    return most;
  };
  EXPECT_THAT(strongest("trail_ceiling=2000"), testing::AllOf(testing::Gt(500), testing::Lt(2000)));
  EXPECT_GT(strongest("trail_ceiling=0"), 3000);
}

TEST(Walls, AnAntFollowsOneOutOfACupAndGoesOnItsWay) {
  const auto gets_past = [](const std::string& change) {
    TestWorld world(
        nest(6, 6) + "[[wall]]\npoints = [[50, 50], [70, 50], [70, 78], [50, 78]]\nwidth = 3",
        steady({change}));
    world.must(facing(spawn("ant", {40, 64}), 0));
    return world.run_until([&] { return place_of(world.only(ant_species)).x > 76; }, 13 * SECOND);
  };
  EXPECT_TRUE(gets_past("wall_following=15"));
  EXPECT_FALSE(gets_past("wall_feel=0"));
}

TEST(Walls, AnAntWhoseFeelersAreTooShortRebounds) {
  TestWorld world(nest(6, 6) + "[[wall]]\nx = 70\ny = 0\nwidth = 4\nheight = 128",
                  steady({"wall_feel=0.2"}));
  world.must(facing(spawn("ant", {64, 64}), 0));
  advance(world, 3 * SECOND);
  EXPECT_GT(distance(place_of(world.only(ant_species)), {70, 64}), 10);
}

TEST(Walls, AntsPassEachOtherInANarrowPassageBySqueezing) {
  const auto loads = [](const std::string& change) {
    Game game(program(), scene("narrow-passage", 1, {"species.ant." + change}));
    advance(game, 90 * SECOND);
    return loads_of(game);
  };
  EXPECT_GT(loads("squeezing=0.7"), 50 + 2 * loads("squeezing=0"));
}

TEST(Walls, BetweenThemASearcherFollowsTheHomeTrailOutward) {
  const auto heading_after = [](const std::string& change) {
    TestWorld world(nest(6, 6) + "[[wall]]\nx = 0\ny = 66\nwidth = 128\nheight = 4",
                    steady({change, "speed=0"}));
    world.must(paint("home", {{20, 64}, {100, 64}}));
    world.must(facing(spawn("ant", {64, 64}), 270));
    advance(world, SECOND);
    return world.only(ant_species).heading;
  };
  EXPECT_NEAR(heading_after("tracking=3"), TURN / 2.0, TURN / 10.0);
  EXPECT_EQ(heading_after("tracking=0"), TURN * 3 / 4);
}

}  // namespace
}  // namespace formicary::test
