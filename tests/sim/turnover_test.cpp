// Stores that spoil, nests that swarm and fall, and who eats whom.
#include "common/error.hpp"
#include "tests/support/orders.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Stores, WhatIsOverTheLimitGoesAtOnceAndWhatIsOverTheReserveSlowly) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 5000"),
                  {"nest.store=1150", "nest.spoiling=4", "nest.upkeep=0"});
  world.run(2);
  EXPECT_EQ(world.home().nests(0).energy(), 1150);
  world.run(120);
  EXPECT_NEAR(world.home().nests(0).energy(), 150 + 1000 / std::numbers::e, 15);
  EXPECT_NEAR(world.total("energy_rot"), world.home().books().upkeep(), 0.001);
}

TEST(Stores, TheSmallestStillHasRoomForTheReserveAndAQueen) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 5000"), {"nest.store=100", "nest.upkeep=0"});
  world.run(30);
  EXPECT_EQ(world.home().nests(0).energy(), 150 + 280);
}

TEST(Stores, ASurplusBecomesQueens) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 1500"),
                  {"nest.surplus=1000", "nest.swarming=60"});
  world.run(150);
  EXPECT_EQ(world.count(queen_species), 2) << "each costs 280";
}

TEST(OldNests, TheyCrumbleAndFallButNeverTheLastOfAColony) {
  TestWorld world("[[colony]]\nnest = [{x = 20, y = 20}, {x = 60, y = 60}, {x = 90, y = 90}]\n",
                  {"nest.ants=0", "nest.ant_rate=0", "nest.lifespan=60"});
  world.run(100);
  EXPECT_TRUE(world.survives_saving(5));
  EXPECT_EQ(world.colony(1).nests(), 3U);
  world.must(set_parameter("nest.lifespan", 1));  // all are now overdue at once
  world.run(100);
  EXPECT_TRUE(world.has_event(v1::Event::KIND_NEST_FALLEN));
  EXPECT_EQ(world.colony(1).nests(), 1U);
  EXPECT_LT(world.home().nests(0).condition(), 0.6);
  EXPECT_EQ(world.total("nests_lost"), 2);
}

TEST(BirthRates, NestsAtTheUsualRateFollowAGodsChangeToIt) {
  TestWorld world("[[colony]]\nnest = [{x = 20, y = 20}, {x = 90, y = 90, ant_rate = 7}]\n",
                  {"nest.ants=0", "nest.ant_rate=60"});
  world.must(set_parameter("nest.ant_rate", 600));
  EXPECT_EQ(world.home().nests(0).ants_per_minute(), 600);
  EXPECT_EQ(world.home().nests(1).ants_per_minute(), 7);
}

constexpr const char* food_web =
    "[species.eagle]\nmind = 'hunter'\nfood = ['predator', 'yak']\nspeed = 20\ndamage = 900\n"
    "[species.yak]\nmind = 'grazer'\nspeed = 0\n[species.prey]\nspeed = 0\n"
    "[species.predator]\nfood = 'prey'\n";

TEST(Diets, AHunterKillsAndEatsOnlyWhatItsDietLists) {
  for (const auto& [hunter, victim, is_eaten] : {std::tuple("predator", "prey", true),
                                                 {"predator", "yak", false},
                                                 {"eagle", "prey", false},
                                                 {"eagle", "predator", true}}) {
    TestWorld world(food_web);
    world.must(facing(spawn(hunter, {61, 64}), 0));
    world.must(spawn(victim, {64, 64}));
    world.run(60);
    EXPECT_EQ(world.total(std::string("deaths_") + victim + "_eaten"), is_eaten ? 1 : 0)
        << hunter << " " << victim;
    EXPECT_EQ(world.total(std::string("deaths_") + hunter + "_eaten"), 0);
  }
  EXPECT_TRUE(TestWorld(food_web).survives_saving(1));
}

TEST(Diets, PreyPayNoHeedToAHunterThatDoesNotEatThem) {
  TestWorld world(food_web, {"species.eagle.smell=0"});
  world.must(spawn("eagle", {60, 64}));
  world.must(spawn("prey", {64, 64}));
  world.must(spawn("yak", {60, 68}));
  world.run(1);
  EXPECT_EQ(world.only(prey_species).flight, 0);
  EXPECT_GT(world.only(world.settings().species_index("yak")).flight, 0);
}

TEST(Diets, ABadOneIsRefusedWithItsLine) {
  for (const auto& [food, cause] : {std::pair("['pray']", "a.toml:2: unknown food \"pray\""),
                                    {"'predator'", "its own species"},
                                    {"[]", "must name a species"}}) {
    EXPECT_THAT([text = std::string("[species.predator]\nfood = ") +
                        food] { parse_scenario(text, "a.toml"); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

TEST(Ambush, APredatorStaysBesideANestUnlessItShunsNests) {
  const auto gap_left = [](const char* shuns) {
    TestWorld world(nest(64, 64, "ants = 0, ant_rate = 0"), {shuns, "species.predator.stroll=0"});
    world.must(spawn("predator", {72, 64}));
    world.run(60);
    return distance(place_of(world.only(predator_species)), {64, 64});
  };
  EXPECT_NEAR(gap_left("species.predator.shuns_nests=false"), 8, 0.5);
  EXPECT_GT(gap_left("species.predator.shuns_nests=true"), 10);
}

TEST(Ambush, ASatedPredatorPassesACarcassBy) {
  const auto gain = [](const char* sated_above) {
    TestWorld world("", {sated_above, "species.predator.stroll=0", "species.prey.speed=0.01"});
    world.must(spawn("predator", {64, 64}));
    world.must(spawn("prey", {66, 64}));
    const int before = world.only(predator_species).energy;
    world.run(150);
    EXPECT_EQ(world.count(prey_species), 0);
    return world.only(predator_species).energy - before;
  };
  EXPECT_GT(gain("species.predator.sated_above=1"), 0);
  EXPECT_LT(gain("species.predator.sated_above=0.05"), 0);
}

}  // namespace
}  // namespace formicary::test
