#include <algorithm>

#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

TEST(Foraging, AnAntCarriesALoadHomeAlongItsOwnTrail) {
  TestWorld world(nest(20, 64), {"species.ant.wander=0", "nest.upkeep=0"});
  world.must(drop_food({80, 64}, 10));
  world.must(facing(spawn("ant", {20, 64}), 0));
  ASSERT_TRUE(world.run_until([&] { return world.only(ant_species).state == TASK_CARRY; }, 200));
  EXPECT_EQ(world.only(ant_species).load, 1000);
  EXPECT_EQ(world.sites_of(KIND_PILE)[0].energy, 9000);
  const int hunger = 1000 - world.only(ant_species).energy;
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).loads_delivered() == 1; }, 250));
  EXPECT_EQ(world.only(ant_species).energy, 1000);
  EXPECT_NEAR(world.sites_of(KIND_NEST)[0].energy, 301'000 - hunger, 50);
  int toward_food = 0;
  for (int y = 58; y < 70; y++) toward_food += world.scent(LAYER_FOOD, 1, 50, y)[0];
  EXPECT_GT(toward_food, 50);
}

TEST(Foraging, AnAntKnowsNothingOfFoodThatItCannotSense) {
  const auto end_of_walk = [](bool with_food) {
    TestWorld world(nest(10, 10) + "[[wall]]\nx = 0\ny = 66\nwidth = 128\nheight = 1",
                    {"species.ant.wander=0"});
    world.must(facing(spawn("ant", {30, 65}), 0));
    if (with_food) world.must(drop_food({50, 55}, 100));
    if (with_food) world.must(drop_food({60, 68}, 100, 2));  // near, but behind the wall
    world.run(150);
    return std::pair(world.only(ant_species).x, world.only(ant_species).y);
  };
  EXPECT_EQ(end_of_walk(true), end_of_walk(false));
}

TEST(Foraging, ContestedFoodIsSharedOutExactlyAndThePileRunsOut) {
  TestWorld world(nest(10, 10));
  world.must(drop_food({64, 64}, 7.5, 8));
  world.must(spawn("ant", {64, 64}, 200, 6));
  world.run(32);
  int carried = 0;
  for (const CreatureRow& ant : world.creatures(ant_species)) carried += ant.load;
  EXPECT_EQ(carried, 7500);
  EXPECT_THAT(world.sites_of(KIND_PILE), testing::IsEmpty());
}

TEST(Foraging, WalkingCostsEnergyAndAnAntWithoutFoodStarves) {
  TestWorld world(nest(10, 10), {"species.ant.moving_cost=0.01", "species.ant.upkeep=0.02",
                                 "world.width=512", "world.height=512"});
  world.must(spawn("ant", {256, 256}));
  const int energy = world.only(ant_species).energy;
  world.run(96);
  EXPECT_NEAR(world.total("energy_moving"), 32 * 0.01, 0.01);
  EXPECT_NEAR(energy - world.only(ant_species).energy, 320 + 64, 10);
  ASSERT_TRUE(world.run_until([&] { return world.count(ant_species) == 0; }, 200));
  EXPECT_EQ(world.total("deaths_ant_starved"), 1);
}

TEST(Foraging, AnAntThatFindsNothingGoesHomeAndIsFed) {
  TestWorld world(nest(20, 64), {"species.ant.patience=4", "species.ant.wander=0",
                                 "species.ant.upkeep=0.02", "nest.upkeep=0"});
  world.must(facing(spawn("ant", {20, 64}), 0));
  ASSERT_TRUE(world.run_until([&] { return world.only(ant_species).state == TASK_RETURN; }, 200));
  ASSERT_TRUE(world.run_until([&] { return world.only(ant_species).state == TASK_SEARCH; }, 300));
  EXPECT_EQ(world.only(ant_species).energy, 1000);
  EXPECT_LT(world.sites_of(KIND_NEST)[0].energy, 299'950);
  EXPECT_EQ(world.colony(1).loads_delivered(), 0U);
}

TEST(Foraging, SearchingAndReturningHaveTheirOwnWeights) {
  const auto heading_after = [](const std::string& switched_off) {
    TestWorld world(nest(10, 10), {"species.ant.wander=0", switched_off});
    world.must(paint("food", {{64, 30}, {64, 120}}, 20));
    world.must(facing(spawn("ant", {64, 50}), 0));
    world.run(40);
    return world.only(ant_species).heading;
  };
  EXPECT_NEAR(heading_after("species.ant.return_trail=0"), TURN / 4.0, TURN / 16.0);
  EXPECT_EQ(heading_after("species.ant.search_trail=0"), 0);
}

TEST(Nests, EachBreedsAtItsOwnRateAndPaysForIt) {
  TestWorld world("[[colony]]\nnest = [{x = 30, y = 30, ants = 0}, {x = 90, y = 90, ants = 0}]",
                  {"nest.upkeep=0"});
  v1::Command command = set_rates(240, 0);
  set(*command.mutable_set_nest_rates()->mutable_nest(), {91, 92});
  world.must(command);
  world.run(160);
  EXPECT_NEAR(world.count(ant_species), 21, 1);
  EXPECT_EQ(world.sites_of(KIND_NEST)[0].energy, 300'000);
  EXPECT_EQ(world.sites_of(KIND_NEST)[1].energy, 300'000 - 2000 * world.count(ant_species));
  EXPECT_EQ(world.total("energy_breeding"), 0.5 * world.count(ant_species));
}

TEST(Nests, OneKeepsItsReserve) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 160, ant_rate = 1200"), {"nest.upkeep=0"});
  world.run(100);
  EXPECT_EQ(world.count(ant_species), 5);
}

TEST(Nests, AtTheLimitBirthsWaitAndNoColonyIsShutOut) {
  TestWorld world(nest(30, 30, "ants = 0, energy = 9000, ant_rate = 1200") + nest(90, 90),
                  {"species.ant.limit=40", "limits.colonies=2", "species.ant.speed=0"});
  world.run(200);
  EXPECT_NEAR(world.colony(1).ants(), 29.5, 0.5);
  EXPECT_GT(world.total("refused_ant"), 0);
  EXPECT_TRUE(world.has_event(v1::Event::KIND_LIMIT_REACHED));
  world.must(set_rates(1200, 0, 2));
  world.run(200);
  EXPECT_EQ(world.colony(2).ants(), 10U);
  EXPECT_EQ(world.total("births_ant"), world.count(ant_species));
}

TEST(Nests, AnEmptyOneDiesAndItsColonyIsFinished) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 1"), {"nest.upkeep=1"});
  world.run(20);
  EXPECT_FALSE(world.colony(1).finished());
  world.run(20);
  EXPECT_EQ(world.colony(1).nests(), 0U);
  EXPECT_TRUE(world.colony(1).finished());
  const std::vector<v1::Event> events = world.take_events();
  ASSERT_EQ(events.size(), 2U);
  EXPECT_EQ(events[0].text(), "Amber lost a nest to hunger");
  EXPECT_EQ(events[0].place().x(), 64);
  EXPECT_EQ(events[1].kind(), v1::Event::KIND_COLONY_FINISHED);
}

TEST(Food, SunlightRipensPilesOnOpenGroundAndRegrowsThoseThatRegrow) {
  TestWorld world(
      "[[wall]]\nx = 0\ny = 0\nwidth = 64\nheight = 128\n[[pile]]\nx = 100\ny = 64\nenergy = "
      "5\nregrowth = 1\n" +
      nest(100, 10));
  world.must(spawn("ant", {100, 64}, 5));
  world.run(16);
  EXPECT_LT(world.sites_of(KIND_PILE)[0].energy, 2000);
  world.must(set_parameter("species.ant.speed", 0));
  world.run(400);
  EXPECT_EQ(world.sites_of(KIND_PILE)[0].energy, 5000);
  const double regrown = world.total("energy_sunlight");
  world.must(set_parameter("food.piles", 200));
  world.run(300);
  const std::vector<SiteRow> piles = world.sites_of(KIND_PILE);
  EXPECT_GT(piles.size(), 6U);
  EXPECT_GT(piles.front().x, 64 * CELL);
  EXPECT_NEAR(world.total("energy_sunlight"),
              regrown + 600.0 * static_cast<double>(piles.size() - 1), 1e-6);
}

}  // namespace
}  // namespace formicary::test
