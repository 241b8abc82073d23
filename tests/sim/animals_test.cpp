#include <algorithm>

#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

constexpr const char* reef =
    "[[wall]]\nx = 64\ny = 0\nwidth = 64\nheight = 128\nground = \"reef\"\n";

int plants_at(TestWorld& world, int x, int y) {
  return world.world().draw({{{PICTURE_PLANTS, 3, {}}}})[0][y / 8 * TILE + x / 8];
}

v1::Command remove_near(Spot place) {
  v1::Command command;
  set(*command.mutable_remove()->mutable_place(), place);
  command.mutable_remove()->set_radius(10);
  return command;
}

float mean_gap_to_nearest(const std::vector<CreatureRow>& rows) {
  float sum = 0;
  for (const CreatureRow& row : rows) {
    float nearest = 1e9;
    for (const CreatureRow& other : rows) {
      if (&other != &row) nearest = std::min(nearest, distance(place_of(row), place_of(other)));
    }
    sum += nearest;
  }
  return sum / static_cast<float>(rows.size());
}

TEST(Plants, PreyGrazeAPatchDownAndSunlightRegrowsIt) {
  TestWorld world("",
                  {"species.prey.speed=0", "species.prey.birth_rate=0", "species.prey.capacity=100",
                   "species.prey.eating=3", "plants.half_life=10", "plants.start=1"});
  const int untouched = plants_at(world, 68, 68);
  world.must(spawn("prey", {68, 68}));
  const int energy = world.only(prey_species).energy;
  world.run(150);
  EXPECT_LT(plants_at(world, 68, 68), untouched / 3);
  EXPECT_EQ(plants_at(world, 76, 68), untouched);
  EXPECT_GT(world.only(prey_species).energy, energy + 1500);
  EXPECT_GT(world.total("energy_sunlight"), 1.5);
  world.must(remove_near({68, 68}));
  const int grazed = plants_at(world, 68, 68);
  world.run(300);
  EXPECT_NEAR(plants_at(world, 68, 68), (grazed + untouched) / 2.0, 1);
}

TEST(Smell, EachKindHasItsOwnWhichSpreadsAndFades) {
  TestWorld world(nest(10, 10),
                  {"species.prey.speed=0", "species.predator.speed=0", "species.ant.speed=0"});
  world.must(spawn("prey", {34, 34}));
  world.must(spawn("predator", {98, 98}));
  world.must(spawn("ant", {98, 34}));
  world.run(200);
  EXPECT_GT(world.strength(LAYER_PREY_SMELL, 34, 34), world.strength(LAYER_PREY_SMELL, 50, 34));
  EXPECT_GT(world.strength(LAYER_PREY_SMELL, 50, 34), 10) << "further than any eye sees";
  EXPECT_GT(world.strength(LAYER_PREDATOR_SMELL, 98, 114), 10);
  EXPECT_GT(world.strength(LAYER_ANT_SMELL, 98, 34), 10);
  EXPECT_EQ(world.strength(LAYER_PREY_SMELL, 98, 98), 0);
  world.must(remove_near({34, 34}));
  world.run(1200);
  EXPECT_EQ(world.strength(LAYER_PREY_SMELL, 34, 34), 0);
}

TEST(Prey, TheyHerd) {
  const auto gap = [](const std::vector<std::string>& more) {
    std::vector<std::string> overrides = {"species.prey.count=60", "species.prey.birth_rate=0",
                                          "world.width=256", "world.height=256"};
    overrides.insert(overrides.end(), more.begin(), more.end());
    TestWorld world("", overrides);
    world.run(2400);
    return mean_gap_to_nearest(world.creatures(prey_species));
  };
  EXPECT_LT(gap({}), 0.75 * gap({"species.prey.follows_prey=0"}));
}

TEST(Prey, TheyFleeFromThePredatorsSmell) {
  TestWorld world("", {"species.predator.speed=0", "species.prey.birth_rate=0", "world.width=256",
                       "world.height=256"});
  world.must(spawn("predator", {128, 128}));
  world.run(200);
  world.must(facing(spawn("prey", {110, 128}, 10, 4), 0));
  world.run(120);
  EXPECT_EQ(world.count(prey_species), 10);
  EXPECT_EQ(world.count_near(prey_species, {128, 128}, 25), 0);
}

TEST(Prey, TheFedBreedAndTheYoungAreSmallAndFastAndGrow) {
  TestWorld world(
      "", {"species.prey.birth_rate=200", "species.prey.breeds_above=0", "species.prey.limit=2",
           "species.prey.growing_up=10", "species.prey.stroll=1", "species.prey.eating=3",
           "species.prey.capacity=30"});
  world.must(spawn("prey", {64, 64}));
  ASSERT_TRUE(world.run_until([&] { return world.count(prey_species) == 2; }, 200));
  world.run(4);
  std::vector<CreatureRow> family = world.creatures(prey_species);
  std::ranges::sort(family, {}, &CreatureRow::flesh);
  EXPECT_LT(family[0].flesh, family[1].flesh / 2);
  EXPECT_GT(family[0].pace, family[1].pace * 1.3);
  EXPECT_EQ(world.total("energy_breeding"), world.settings().number("species.prey.birth_cost"));
  world.run(400);
  EXPECT_EQ(world.creatures(prey_species)[0].flesh, world.creatures(prey_species)[1].flesh);
  EXPECT_GT(world.total("energy_growing"), 0.5);
}

TEST(Prey, TheHungryDoNotBreed) {
  TestWorld world("", {"species.prey.birth_rate=200", "plants.capacity=0", "species.prey.upkeep=1",
                       "species.prey.count=20", "species.prey.breeds_above=1"});
  world.run(480);
  EXPECT_EQ(world.total("births_prey"), 0);
  EXPECT_EQ(world.total("deaths_prey_starved"), 20);
}

TEST(Predators, OneFindsPreyBySmellKillsItAndEatsTheCarcass) {
  TestWorld world("", {"species.prey.speed=0", "species.predator.capacity=100",
                       "species.predator.birth_rate=0", "species.prey.birth_rate=0"});
  world.must(spawn("prey", {64, 64}));
  world.run(200);
  world.must(facing(spawn("predator", {44, 64}), 90));
  ASSERT_TRUE(world.run_until([&] { return world.total("deaths_prey_eaten") == 1; }, 240));
  const int energy = world.only(predator_species).energy;
  const int meat = world.sites_of(KIND_CARCASS).at(0).energy;
  ASSERT_TRUE(world.run_until([&] { return world.sites_of(KIND_CARCASS).empty(); }, 300));
  EXPECT_GT(world.only(predator_species).energy, energy + meat / 2);
}

TEST(Predators, OneFollowsTheSmellOfAnts) {
  TestWorld world(nest(10, 10), {"species.ant.speed=0", "species.predator.wander=0"});
  world.must(spawn("ant", {64, 64}, 40, 4));
  world.run(200);
  world.must(facing(spawn("predator", {53, 40}), 90));
  EXPECT_TRUE(world.run_until([&] { return world.total("deaths_ant_eaten") > 0; }, 400));
}

TEST(Predators, TheyAvoidEachOther) {
  TestWorld world("", {"species.predator.wander=0", "species.predator.birth_rate=0"});
  world.must(facing(spawn("predator", {44, 64}), 0));
  world.must(facing(spawn("predator", {84, 65}), 180));
  float nearest = 99;
  world.run_until(
      [&] {
        nearest = std::min(nearest, mean_gap_to_nearest(world.creatures(predator_species)));
        return false;
      },
      150);
  EXPECT_GT(nearest, 4) << "they would touch at 3.2";
}

TEST(Predators, TheyBreedOnlyWhenLongAlone) {
  TestWorld world("", {"species.predator.speed=0", "species.predator.breeds_above=0",
                       "species.predator.birth_rate=200", "species.predator.solitude=2"});
  for (const float x : {20.0F, 25.0F}) world.must(spawn("predator", {x, 20}));
  world.run(150);
  EXPECT_EQ(world.total("births_predator"), 0);
  world.must(spawn("predator", {90, 90}));
  world.run(150);
  EXPECT_EQ(world.total("births_predator"), 1);
}

TEST(Smell, AHeapOfAnimalsCannotOverflowIt) {
  TestWorld world("", {"contact.stiffness=0", "species.prey.speed=0"});
  for (int count = 0; count < 40; count++) world.must(spawn("prey", {66, 66}));
  world.run(8);
  EXPECT_GT(world.scent(LAYER_PREY_SMELL, 0, 70, 66)[0], 2000);
  EXPECT_EQ(world.scent(LAYER_PREY_SMELL, 0, 70, 66)[1], 0);
}

TEST(Reefs, PreyPassAndPredatorsDoNot) {
  TestWorld world(reef, {"world.wrap=false", "species.prey.wander=0", "species.prey.stroll=1"});
  EXPECT_EQ(world.apply(spawn("predator", {90, 64})).reason(),
            "that species is too large for a reef");
  world.must(facing(spawn("prey", {58, 64}), 0));
  world.must(facing(spawn("predator", {46, 64}), 0));
  world.run_until([&] { return world.only(predator_species).x >= 64 * CELL; }, 120);
  EXPECT_LT(world.only(predator_species).x, 64 * CELL);
  EXPECT_GT(world.only(prey_species).x, 70 * CELL);
}

TEST(Carcasses, OneKeepsItsEnergyAndSmellAndRots) {
  TestWorld world("", {"species.prey.lifespan=1", "carcass.lasts=40", "plants.capacity=0",
                       "species.prey.speed=0"});
  world.must(spawn("prey", {66, 66}));
  const CreatureRow prey = world.only(prey_species);
  ASSERT_TRUE(world.run_until([&] { return world.total("deaths_prey_old_age") == 1; }, 60));
  EXPECT_NEAR(world.sites_of(KIND_CARCASS).at(0).energy, prey.energy + prey.flesh, 100);
  world.run(600);
  EXPECT_NEAR(world.sites_of(KIND_CARCASS).at(0).energy, (prey.energy + prey.flesh) / 2.0, 300);
  EXPECT_GT(world.strength(LAYER_PREY_SMELL, 66, 66), 50);
  world.run(640);
  EXPECT_THAT(world.sites_of(KIND_CARCASS), testing::IsEmpty());
  EXPECT_NEAR(world.total("energy_rot"), (prey.energy + prey.flesh) / 1000.0, 0.1);
}

TEST(Hunting, AntsKillPreyAndCarryItHomeLoadByLoad) {
  TestWorld world(nest(40, 64, "ants = 60"), {"species.prey.speed=0", "species.prey.birth_rate=0"});
  world.must(spawn("prey", {70, 64}));
  ASSERT_TRUE(world.run_until([&] { return world.total("deaths_prey_hunted") == 1; }, 600));
  EXPECT_TRUE(world.run_until([&] { return world.colony(1).loads_delivered() >= 10; }, 900));
}

TEST(Hunting, AnAntTurnsTowardTheSmellOfPrey) {
  TestWorld world(nest(10, 10), {"species.prey.speed=0", "species.ant.wander=0"});
  world.must(spawn("prey", {64, 64}));
  world.run(200);
  world.must(facing(spawn("ant", {40, 48}), 0));
  EXPECT_TRUE(world.run_until([&] { return world.only(ant_species).foes != 0; }, 200));
}

TEST(Wounds, TheWoundedAreSlowerUntilTheyHeal) {
  TestWorld world(nest(10, 10), {"species.prey.speed=0", "species.prey.stroll=1",
                                 "species.prey.healing=4", "species.ant.damage=40"});
  world.must(spawn("prey", {64, 64}));
  world.must(facing(spawn("ant", {62, 64}), 0));
  ASSERT_TRUE(world.run_until([&] { return world.only(prey_species).health < 15'000; }, 200));
  v1::Command command = remove_near({64, 64});
  command.mutable_remove()->set_species("ant");
  world.must(command);
  world.must(set_parameter("species.prey.speed", 15));
  world.run(2);
  EXPECT_LT(world.only(prey_species).pace, CELL * 0.35);
  world.run(150);
  EXPECT_EQ(world.only(prey_species).pace, CELL / 2);
}

TEST(Immigration, AVanishedSpeciesWalksBackInOnlyIfAllowed) {
  TestWorld world(
      nest(64, 64, "ants = 0, energy = 1"),
      {"species.predator.count=5", "species.predator.upkeep=50", "nest.upkeep=1", "nest.ants=7"});
  world.run(320);
  EXPECT_EQ(world.count(predator_species) + world.count(ant_species), 0);
  world.must(set_parameter("world.immigration", 1));
  world.run(280);
  EXPECT_EQ(world.count(predator_species), 4);
  EXPECT_EQ(world.count(ant_species), 7);
  EXPECT_EQ(world.count(prey_species), 0) << "it never lived here";
  EXPECT_EQ(world.total("immigrants"), 11);
  EXPECT_GT(world.total("energy_immigration"), 300);
}

}  // namespace
}  // namespace formicary::test
