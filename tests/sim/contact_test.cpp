#include <fmt/format.h>

#include <algorithm>

#include "lab/bench.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

TEST(Contact, OverlappingAntsArePushedApartAndKeepVelocity) {
  // In the open, on the seam, and where the binned positions repeat.
  for (const float x : {64.0F, 0.1F, 512.1F}) {
    TestWorld world(nest(30, 10), {"species.ant.speed=0", "world.width=600"});
    world.must(spawn("ant", {x + 0.2F, 64}));
    world.must(spawn("ant", {x < 1 ? 599.9F : x - 0.2F, 64}));
    const auto gap = [&] {
      const std::vector<CreatureRow> ants = world.creatures(ant_species);
      const float apart = distance(place_of(ants[0]), place_of(ants[1]));
      return std::min(apart, 600 - apart);
    };
    world.run(1);
    const float parted = gap();
    EXPECT_NEAR(parted, 0.94, 0.03) << x;
    world.run(10);
    EXPECT_GT(gap(), parted + 0.5) << x;
  }
}

TEST(Contact, AntsThatOnlyShareAFoldedBinDoNotTouch) {
  TestWorld world(nest(30, 10), {"species.ant.speed=0", "world.width=4096", "world.height=4096",
                                 "species.ant.limit=2000"});
  for (int row = 0; row < 8; row++) {
    for (int column = 0; column < 8; column++) {
      world.must(
          spawn("ant", {static_cast<float>(column) * 512 + 100 + static_cast<float>(row) / 16,
                        static_cast<float>(row) * 512 + 100}));
    }
  }
  for (int step = 0; step < 300; step++)
    world.apply(spawn("ant", {static_cast<float>(step * 13), 777}));
  world.step();
  world.step();
  for (const CreatureRow& ant : world.creatures(ant_species)) EXPECT_EQ(ant.drift, 0);
}

TEST(Contact, TheLighterBodyGivesWayForEveryPairOfKinds) {
  const std::vector<std::string> species = {"ant", "queen", "prey", "predator"};
  std::vector<std::string> standing_still = {"contact.bounce=0"};
  for (const std::string& name : species)
    standing_still.push_back(fmt::format("species.{}.speed=0", name));
  for (int light = 0; light < 4; light++) {
    for (int heavy = light + 1; heavy < 4; heavy++) {
      TestWorld world(nest(10, 10), standing_still);
      world.must(spawn(species[light], {64, 64}));
      const auto radius = [&](int index) { return world.settings().species(index).radius.number; };
      const auto beside = static_cast<float>(64 + 0.8 * (radius(light) + radius(heavy)));
      world.must(spawn(species[heavy], {beside, 64}));
      world.run(1);
      const auto momentum = [&](int index, float from) {
        return (place_of(world.only(index)).x - from) * world.settings().species(index).mass.number;
      };
      EXPECT_LT(momentum(light, 64), -1) << light << heavy;
      EXPECT_NEAR(momentum(light, 64) / momentum(heavy, beside), -1, 0.1) << light << heavy;
    }
  }
}

/// With contact at every tick, and at every second one.
class EitherContact : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Contact, EitherContact,
                         testing::Values("contact.halved_above=100000", "contact.halved_above=0"),
                         [](const auto& each) { return each.index == 0 ? "Whole" : "Halved"; });

TEST_P(EitherContact, NothingIsPushedIntoOrThroughAThinWallEvenInACrush) {
  TestWorld world(nest(10, 10), {"species.ant.speed=24", "species.prey.speed=24",
                                 "species.predator.speed=24", "world.wrap=false", GetParam()});
  world.must(draw_ground(
      v1::GROUND_ROCK, {{64.5, 50.5}, {78.5, 64.5}, {64.5, 78.5}, {50.5, 64.5}, {64.5, 50.5}}, 1));
  world.must(spawn("ant", {64, 64}, 1500, 2));
  world.must(spawn("prey", {64, 64}, 12, 4));
  world.must(spawn("predator", {64, 64}, 4, 4));
  world.run_until(
      [&] {
        for (const int species : {ant_species, prey_species, predator_species}) {
          for (const CreatureRow& row : world.creatures(species))
            EXPECT_LT(std::abs(row.x / CELL - 64) + std::abs(row.y / CELL - 64), 14);
        }
        return HasFailure();
      },
      300);
}

TEST(Contact, ABoundedWorldHasEdges) {
  TestWorld world(nest(64, 64), {"world.wrap=false", "species.ant.wander=0"});
  world.must(facing(spawn("ant", {3, 30}), 180));
  world.run(60);
  EXPECT_LT(place_of(world.only(ant_species)).x, 20);
}

TEST(Contact, ANarrowGapLimitsTraffic) {
  const auto through = [](int gap) {
    TestWorld world(nest(10, 10, "ants = 0, energy = 5000") +
                        fmt::format("[[wall]]\nx = 64\ny = 0\nwidth = 4\nheight = {}\n[[wall]]\nx "
                                    "= 64\ny = {}\nwidth = 4\nheight = {}",
                                    64 - gap / 2, 64 + gap / 2, 64 - gap / 2),
                    {"world.wrap=false"});
    world.must(paint("food", {{20, 64}, {120, 64}}, 30));
    world.must(facing(spawn("ant", {48, 64}, 600, 12), 0));
    world.run(100);
    return std::ranges::count_if(world.creatures(ant_species),
                                 [](const CreatureRow& ant) { return ant.x > 68 * CELL; });
  };
  const auto narrow = through(2);
  EXPECT_GT(narrow, 20);
  EXPECT_GT(through(24), 2 * narrow);
}

TEST_P(EitherContact, AThrongOnOneSpotSpreadsOut) {
  TestWorld world(nest(10, 10), {"world.width=256", "world.height=256", GetParam()});
  world.must(spawn("ant", {128, 128}, 10000));
  world.run(1);
  EXPECT_LT(unsqueezed_share(world), 0.01);
  world.run(240);
  EXPECT_GT(unsqueezed_share(world), 0.9);
}

TEST_P(EitherContact, ANestIsSolidToAnimals) {
  TestWorld world(nest(64, 64), {"species.predator.wander=0", GetParam()});
  world.must(facing(spawn("predator", {44, 64.3F}), 0));
  float nearest = 99;
  world.run_until(
      [&] {
        nearest = std::min(nearest, distance(place_of(world.only(predator_species)), {64, 64}));
        return false;
      },
      150);
  EXPECT_NEAR(nearest, 6.4, 0.5);
}

TEST(Contact, PastSoManyAntsBodiesMeetOnlyAtEvenTicks) {
  for (const int most : {1, 2}) {
    TestWorld world(nest(30, 10),
                    {"species.ant.speed=0", fmt::format("contact.halved_above={}", most)});
    world.run(1);
    world.must(spawn("ant", {64.2F, 64}));
    world.must(spawn("ant", {63.8F, 64}));
    world.run(1);
    EXPECT_EQ(world.creatures(ant_species)[0].drift == 0, most == 1);
    world.run(1);
    EXPECT_NE(world.creatures(ant_species)[0].drift, 0);
    EXPECT_TRUE(world.survives_saving(9));
  }
}

TEST(Contact, HalvingItChangesNeitherTheLengthOfAStepNorTheDamageOfABite) {
  const auto walked_and_lost = [](const std::string& contact) {
    TestWorld world(nest(10, 10), {contact, "contact.stiffness=0", "species.ant.wander=0",
                                   "species.ant.stray_wander=0", "species.predator.speed=0",
                                   "species.prey.speed=0", "species.prey.health=1000",
                                   "species.prey.birth_rate=0"});
    world.must(facing(spawn("ant", {20, 100}), 0));
    world.must(spawn("predator", {64, 64}));
    world.must(spawn("prey", {65, 64}));
    world.run(200);
    return std::pair(place_of(world.only(ant_species)).x, 1e6 - world.only(prey_species).health);
  };
  const auto [whole_x, whole_loss] = walked_and_lost("contact.halved_above=1");
  const auto [halved_x, halved_loss] = walked_and_lost("contact.halved_above=0");
  EXPECT_GT(whole_x, 50);
  EXPECT_FLOAT_EQ(halved_x, whole_x);
  EXPECT_GT(whole_loss, 50'000);
  EXPECT_NEAR(halved_loss / whole_loss, 1, 0.2);
}

TEST(Contact, AThrongThatAppearsBetweenTwoContactsDoesNotOverflowItsSmell) {
  TestWorld world(nest(10, 10), {"contact.halved_above=0"});
  world.run(5);
  for (int swarm = 0; swarm < 40; swarm++) world.must(spawn("ant", {64, 64}, 24));
  world.run(1);
  const auto [smell, overflow] = world.scent(LAYER_ANT_SMELL, 0, 64, 64);
  EXPECT_THAT(smell, testing::AllOf(testing::Ge(0), testing::Le(SCENT_FULL)));
  EXPECT_EQ(overflow, 0);
}

}  // namespace
}  // namespace formicary::test
