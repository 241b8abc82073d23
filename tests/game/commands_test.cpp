#include <limits>

#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

int terrain_at(TestWorld& world, int channel, int x, int y) {
  const std::string tile = world.world().draw({{{PICTURE_TERRAIN, 0, {x / TILE, y / TILE}}}})[0];
  return static_cast<unsigned char>(tile[channel * TILE_SAMPLES + y % TILE * TILE + x % TILE]);
}

v1::Command lift(int amount) {
  v1::Command command;
  *command.mutable_shape_land()->mutable_stroke() = paint("", {{64.5, 64.5}}, 20).paint().stroke();
  command.mutable_shape_land()->set_lift(amount);
  return command;
}

TEST(Commands, ABadOneIsExplainedAndChangesNothing) {
  TestWorld world(
      nest(10, 10, "ants = 5, energy = 30") + "[[wall]]\nx = 100\ny = 100\nwidth = 9\nheight = 9",
      {"limits.piles=1"});
  world.must(drop_food({50, 50}, 5));
  world.run(3);
  v1::Command elsewhere = set_rates(1, 1);
  set(*elsewhere.mutable_set_nest_rates()->mutable_nest(), {90, 90});
  const std::vector<std::pair<v1::Command, std::string>> cases = {
      {{}, "empty"},
      {paint("fod", {{1, 1}}), "\"fod\""},
      {paint("sight", {{1, 1}}), "only home, food, attack and keep_out"},
      {paint("food", {}), "number of points"},
      {paint("food", std::vector<Spot>(65)), "from 1 to 64, not 65"},
      {paint("food", {{1, 1}}, 0), "width"},
      {paint("food", {{1, 1}}, not_a_number), "width"},
      {paint("food", {{not_a_number, 1}}), "x must be"},
      {paint("food", {{1, 129}}), "y must be from 0 to 128"},
      {paint("food", {{1, 1}, {infinity, 1}}), "length"},
      {paint("food", {{1, 1}, {1, not_a_number}}), "length"},
      {paint("food", {{1, 1}, {3000, 1}}), "length"},
      {paint("food", {{1, 1}}, 6, 0), "no colony 0"},
      {paint("food", {{1, 1}}, 6, -1), "no colony"},
      {paint("food", {{1, 1}, {120, 120}}, 60), "can spare"},
      {set_rates(-1, 0), "ants_per_minute"},
      {set_rates(0, not_a_number), "queens_per_minute"},
      {elsewhere, "no nest there"},
      {drop_food({5, 5}, 0), "energy"},
      {drop_food({5, 5}, 1, 17), "radius"},
      {drop_food({104, 104}, 1), "rock or water"},
      {drop_food({5, 5}, 1), "limit on piles"},
      {draw_ground(static_cast<v1::Ground>(4), {{1, 1}}, 2), "ground"},
      {lift(0), "lift"},
      {lift(256), "lift"},
      {spawn("pray", {5, 5}), "did you mean \"prey\"?"},
      {spawn("ant", {5, 5}, 0), "count"},
      {spawn("ant", {5, 5}, 99999), "limit on the species ant"},
      {spawn("prey", {5, 5}, 500, 2), "count for a disc"},
      {spawn("ant", {5, 5}, 1, 0, 2), "no colony 2"},
      {facing(spawn("ant", {5, 5}), infinity), "heading"},
      {found_colony({12, 12}), "already a nest"},
      {found_colony({60, 60}, "Amber"), "already a colony"},
      {found_colony({60, 60}, "two\nlines"), "control characters"},
      {set_parameter("species.ant.sped", 1), "did you mean \"speed\"?"},
      {set_parameter("species.ant.speed", 99), "from 0 to 24"},
      {set_parameter("species.ant.speed", not_a_number), "from 0 to 24"},
      {set_parameter("world.width", 256), "cannot change"},
  };
  const std::uint64_t hash = world.audit().hash;
  for (const auto& [command, cause] : cases) {
    const v1::Outcome outcome = world.apply(command);
    EXPECT_NE(outcome.status(), v1::Outcome::STATUS_APPLIED) << cause;
    EXPECT_THAT(outcome.reason(), HasSubstr(cause));
    EXPECT_EQ(world.audit().hash, hash) << cause;
  }
}

TEST(Commands, AWallMovesCreaturesAsideSparesNestsAndCanBeErased) {
  TestWorld world(nest(64, 30));
  world.must(spawn("ant", {64, 80}, 50, 3));
  world.must(draw_ground(v1::GROUND_ROCK, {{64, 10}, {64, 110}}, 12));
  EXPECT_EQ(terrain_at(world, 0, 64, 80), GROUND_ROCK);
  EXPECT_EQ(terrain_at(world, 0, 64, 30), GROUND_SOIL);
  EXPECT_EQ(world.count(ant_species), 50);
  world.run(30);
  for (const CreatureRow& ant : world.creatures(ant_species))
    EXPECT_EQ(terrain_at(world, 0, ant.x / CELL, ant.y / CELL), GROUND_SOIL);
  world.must(draw_ground(v1::GROUND_SOIL, {{50, 100}, {80, 100}}, 8));
  world.must(facing(spawn("ant", {55, 100}, 10), 0));
  EXPECT_TRUE(world.run_until([&] { return world.count_near(ant_species, {64, 100}, 3) > 0; }, 60));
}

TEST(Commands, LandRisesIntoRockAndSinksIntoWater) {
  TestWorld world("");
  world.must(lift(40));
  EXPECT_EQ(terrain_at(world, 1, 64, 64), HEIGHT_PLAIN + 40);
  EXPECT_EQ(terrain_at(world, 0, 64, 64), GROUND_SOIL);
  world.must(lift(60));
  EXPECT_EQ(terrain_at(world, 0, 64, 64), GROUND_ROCK);
  EXPECT_EQ(terrain_at(world, 0, 71, 64), GROUND_SOIL);
  world.must(lift(-200));
  EXPECT_EQ(terrain_at(world, 0, 64, 64), GROUND_WATER);
}

TEST(Commands, WhatAGodGivesAndTakesIsInTheLedger) {
  TestWorld world(nest(10, 10));
  world.must(drop_food({90, 90}, 25));
  EXPECT_EQ(world.total("energy_gifts"), 25);
  world.must(spawn("prey", {64, 64}, 5, 3));
  world.must(spawn("predator", {20, 64}));
  v1::Command command;
  set(*command.mutable_remove()->mutable_place(), {64, 64});
  command.mutable_remove()->set_radius(5);
  world.must(command);
  EXPECT_EQ(world.total("deaths_prey_god"), 5);
  const CreatureRow spared = world.only(predator_species);
  EXPECT_NEAR(world.total("energy_gifts") - world.total("energy_removed"),
              25 + (spared.energy + spared.flesh) / 1000.0, 1e-6);
}

TEST(Commands, EveryLiveParameterIsSafeAtBothEndsOfItsRange) {
  const Scenario scenario = load_scenario("self-test");
  Game world(program(), scenario);
  for (const Setting& setting : scenario.settings.all()) {
    if (setting.parameter->change != Change::live) continue;
    if (world.statistics().population(ant_species) < 20) world.apply(spawn("ant", {12, 30}, 20, 5));
    for (const double value : {setting.parameter->minimum, setting.maximum, setting.value}) {
      ASSERT_EQ(world.apply(set_parameter(setting.key, value)).status(),
                v1::Outcome::STATUS_APPLIED)
          << setting.key;
      for (int tick = 0; tick < LIFE_TICKS; tick++) world.step();
      ASSERT_EQ(world.audit().energy_error, 0) << setting.key << " = " << value;
      for (const SiteRow& site : world.world().sites())
        ASSERT_GE(site.energy, 0) << setting.key << " = " << value;
    }
  }
}

}  // namespace
}  // namespace formicary::test
