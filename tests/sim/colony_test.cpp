#include <algorithm>

#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

v1::Command upgrade(v1::Trait trait) {
  v1::Command command;
  command.mutable_upgrade()->set_colony(1);
  command.mutable_upgrade()->set_trait(trait);
  return command;
}

TEST(War, RivalsFightAndNestMatesNever) {
  for (const int other : {1, 2}) {
    TestWorld world(nest(10, 10) + nest(118, 118));
    world.must(spawn("ant", {64, 64}, 40, 4));
    world.must(spawn("ant", {64, 64}, 40, 4, other));
    world.run(150);
    if (other == 1) {
      EXPECT_EQ(std::ranges::count(world.creatures(ant_species), 10'000, &CreatureRow::health), 80);
    } else {
      EXPECT_GT(world.total("deaths_ant_war"), 10);
    }
  }
}

TEST(War, ADyingAntPaintsAttackScentTowardItsKiller) {
  TestWorld world(nest(10, 10),
                  {"species.ant.speed=0", "species.predator.speed=0", "contact.stiffness=0"});
  world.must(spawn("ant", {64.5, 64.5}));
  world.must(spawn("predator", {66, 64.5}));
  ASSERT_TRUE(world.run_until([&] { return world.total("deaths_ant_eaten") == 1; }, 60));
  EXPECT_GT(world.scent(LAYER_ATTACK, 1, 56, 64)[0], 900);
  EXPECT_LT(world.scent(LAYER_ATTACK, 1, 73, 64)[0], -900);
  EXPECT_GT(world.scent(LAYER_ATTACK, 1, 66, 56)[1], 900);
  EXPECT_EQ(world.strength(LAYER_ATTACK, 90, 64), 0);
}

TEST(War, RaidersRobANestAndDestroyIt) {
  TestWorld world(nest(40, 64, "ants = 150") + nest(80, 64),
                  {"nest.health=300", "nest.mending=3600"});
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).loads_delivered() > 20; }, 900));
  EXPECT_GT(world.total("loads_raided"), 20);
  EXPECT_LT(world.sites_of(KIND_NEST)[1].energy, 280'000);
  ASSERT_TRUE(world.run_until([&] { return world.colony(2).finished(); }, 3000));
  EXPECT_TRUE(world.has_event(v1::Event::KIND_NEST_DESTROYED));
}

TEST(War, AnAttackStrokeDivertsHalfTheUnladenAntsOfABusyTrailInTenSeconds) {
  TestWorld world(nest(30, 64, "ants = 600, energy = 3000"),
                  {"world.width=192", "world.height=192", "world.wrap=false"});
  world.must(drop_food({110, 64}, 50000, 6));
  world.run(3000);
  const Spot crossing{70, 64};
  std::vector<int> near_the_stroke;
  for (const CreatureRow& ant : world.creatures(ant_species)) {
    if (ant.state != TASK_CARRY && distance(place_of(ant), crossing) < 15)
      near_the_stroke.push_back(ant.id_low);
  }
  ASSERT_GT(near_the_stroke.size(), 40U) << "the trail is busy";
  world.must(paint("attack", {{70, 44}, {70, 150}}, 8));
  world.run(300);
  const auto diverted =
      std::ranges::count_if(world.creatures(ant_species), [&](const CreatureRow& ant) {
        return std::ranges::count(near_the_stroke, ant.id_low) > 0 && place_of(ant).y > 100;
      });
  std::cout << diverted << " of " << near_the_stroke.size() << " were diverted\n";
  EXPECT_GE(diverted * 2, std::ssize(near_the_stroke));
}

TEST(Queens, OneIsBredWalksToTheChosenSiteAndFoundsANestOfHerColony) {
  TestWorld world(nest(20, 20, "ants = 0, energy = 500"), {"nest.upkeep=0", "nest.ant_rate=0"});
  v1::Command command;
  command.mutable_set_queen_site()->set_colony(1);
  set(*command.mutable_set_queen_site()->mutable_site(), {70, 60});
  world.must(command);
  world.must(set_rates(0, 60));
  ASSERT_TRUE(world.run_until([&] { return world.count(queen_species) == 1; }, 60));
  EXPECT_EQ(world.sites_of(KIND_NEST)[0].energy, 220'000);
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).nests() == 2; }, 600));
  const SiteRow founded = world.sites_of(KIND_NEST)[1];
  EXPECT_LT(distance(place_of(founded), {70, 60}), 4);
  EXPECT_NEAR(founded.energy, 259'000, 1000);
  EXPECT_EQ(world.count(queen_species), 0);
  EXPECT_TRUE(world.has_event(v1::Event::KIND_NEST_FOUNDED));
}

TEST(Queens, OneCrossesABoundedWorldAndWaitsAtTheLimitOfNests) {
  TestWorld world(nest(10, 64), {"world.wrap=false", "limits.nests=1", "limits.colonies=1"});
  v1::Command command;
  command.mutable_set_queen_site()->set_colony(1);
  set(*command.mutable_set_queen_site()->mutable_site(), {118, 64});
  world.must(command);
  world.must(spawn("queen", {10, 64}));
  world.run(600);
  EXPECT_EQ(world.count_near(queen_species, {118, 64}, 6), 1);
  EXPECT_GT(world.total("refused_nests"), 0);
}

TEST(Queens, ANestSavesUpForOneThatIsDue) {
  TestWorld world(nest(20, 20, "ants = 0, energy = 400, ant_rate = 60, queen_rate = 60"));
  world.run(300);
  EXPECT_LE(world.count(ant_species), 1);
}

TEST(Queens, LeftToThemselvesTheyKeepTheirDistance) {
  TestWorld world(nest(128, 128), {"world.width=256", "world.height=256", "nest.spacing=60",
                                   "species.queen.roaming=1"});
  world.must(spawn("queen", {128, 128}, 4, 3));
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).nests() == 5; }, 2000));
  const std::vector<SiteRow> nests = world.sites_of(KIND_NEST);
  for (std::size_t first = 0; first < nests.size(); first++) {
    for (std::size_t second = 0; second < first; second++)
      EXPECT_GT(distance(place_of(nests[first]), place_of(nests[second])), 60);
  }
}

TEST(Queens, AQueenKeepsAColonyWithoutNestsGoing) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 1"),
                  {"nest.upkeep=1", "species.queen.roaming=4"});
  world.must(spawn("queen", {64, 64}));
  world.run(60);
  EXPECT_EQ(world.colony(1).nests(), 0U);
  EXPECT_FALSE(world.colony(1).finished());
  world.run(120);
  EXPECT_EQ(world.colony(1).nests(), 1U);
}

TEST(Colonies, AFinishedSlotIsReusedClean) {
  TestWorld world(nest(30, 30, "ants = 20, energy = 400"), {"limits.colonies=1", "nest.ants=3"});
  world.must(upgrade(v1::TRAIT_SPEED));
  world.must(paint("food", {{60, 100}, {90, 100}}));
  EXPECT_THAT(world.apply(found_colony({100, 100})).reason(),
              testing::HasSubstr("colonies has been reached"));
  world.must(set_parameter("nest.upkeep", 1000));
  world.run(40);
  ASSERT_TRUE(world.colony(1).finished());
  EXPECT_EQ(world.apply(paint("food", {{60, 100}})).status(), v1::Outcome::STATUS_REFUSED);
  EXPECT_EQ(world.must(found_colony({100, 20}, "Муравьи")).colony(), 1U);
  EXPECT_EQ(world.colony(1).name(), "Муравьи");
  EXPECT_EQ(world.colony(1).ants(), 3U);
  EXPECT_THAT(world.colony(1).trait_levels(), testing::Each(0U));
  EXPECT_EQ(world.strength(LAYER_FOOD, 70, 100) + world.strength(LAYER_HOME, 30, 30) +
                world.strength(LAYER_SIGHT, 30, 30),
            0);
}

TEST(Colonies, ADefaultNameIsNeverOneThatIsTaken) {
  TestWorld world("[[colony]]\nname = \"Azure\"\nnest = {x = 9, y = 9}");
  EXPECT_EQ(world.colony(static_cast<int>(world.must(found_colony({64, 64})).colony())).name(),
            "Crimson");
}

TEST(Upgrades, EachLevelCostsMoreUpToTheLast) {
  TestWorld world(nest(30, 30, "ants = 0, energy = 6500"));
  for (const double price : {200, 400, 800, 1600, 3200})
    EXPECT_EQ(world.must(upgrade(v1::TRAIT_DAMAGE)).energy_spent(), price);
  EXPECT_THAT(world.apply(upgrade(v1::TRAIT_DAMAGE)).reason(), testing::HasSubstr("highest level"));
  world.must(upgrade(v1::TRAIT_SPEED));
  EXPECT_EQ(world.apply(upgrade(v1::TRAIT_SPEED)).reason(),
            "that costs 400.0 energy, and Amber can spare 80.0; lower the ant rate to save up");
  EXPECT_EQ(world.total("energy_upgrades"), 6400);
}

TEST(Upgrades, OnlyLaterAntsAreFasterAndTougherAndCostMoreToKeep) {
  TestWorld world(nest(10, 10, "ants = 0, energy = 1000"),
                  {"species.ant.upkeep=0.1", "species.ant.moving_cost=0"});
  world.must(spawn("ant", {40, 64}));
  world.must(upgrade(v1::TRAIT_SPEED));
  world.must(upgrade(v1::TRAIT_HEALTH));
  world.must(spawn("ant", {90, 64}));
  const auto by_age = [&] {
    std::vector<CreatureRow> ants = world.creatures(ant_species);
    std::ranges::sort(ants, {}, &CreatureRow::traits);
    return ants;
  };
  const std::vector<CreatureRow> before = by_age();
  world.run(64);
  const std::vector<CreatureRow> after = by_age();
  EXPECT_NEAR(1.0 * after[1].pace / after[0].pace, 1.15, 0.01);
  EXPECT_NEAR(1.0 * after[1].health / after[0].health, 1.15, 0.01);
  EXPECT_NEAR(1.0 * (before[1].energy - after[1].energy) / (before[0].energy - after[0].energy),
              1.24, 0.04);
}

TEST(Upgrades, StrongerAntsBiteHarder) {
  const auto harm = [](int levels) {
    TestWorld world(nest(10, 10, "ants = 0, energy = 9000"),
                    {"species.prey.speed=0", "species.prey.health=5000",
                     "species.prey.healing=86400", "species.ant.speed=0", "contact.stiffness=0"});
    for (int level = 0; level < levels; level++) world.must(upgrade(v1::TRAIT_DAMAGE));
    world.must(spawn("prey", {64, 64}));
    world.must(spawn("ant", {63, 64}));
    world.run(600);
    return 5'000'000.0 - world.only(prey_species).health;
  };
  EXPECT_NEAR(harm(0), 12'000 * 20, 20'000);
  EXPECT_NEAR(harm(4) / harm(0), 1.6, 0.15);
}

}  // namespace
}  // namespace formicary::test
