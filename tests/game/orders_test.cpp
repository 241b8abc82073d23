// What a player can order besides a stroke: routes, fences and recalls; and what it is told.
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

TEST(Orders, ARouteRepaintsItselfForItsUpkeepUntilItIsDropped) {
  TestWorld world(nest(20, 20, "ants = 0, energy = 100"), {"nest.upkeep=0"});
  const v1::Outcome made = world.must(standing(paint("attack", {{40, 64}, {100, 64}})));
  world.run(1800);
  EXPECT_GT(world.strength(LAYER_ATTACK, 70, 64), 500);
  EXPECT_NEAR(world.home().books().orders(), made.energy_spent() * 2.5, 0.1);
  EXPECT_TRUE(world.survives_saving(200));
  EXPECT_THAT(world.apply(drop_route(7)).reason(), HasSubstr("no route 7"));
  world.must(drop_route(static_cast<int>(made.route())));
  world.run(1500);
  EXPECT_EQ(world.strength(LAYER_ATTACK, 70, 64), 0);
}

TEST(Orders, ARouteThatCannotBePaidForIsLeftOutAndAColonyKeepsOnlyEight) {
  TestWorld world(nest(20, 20, "ants = 0, energy = 23"), {"nest.upkeep=0"});
  for (int count = 0; count < 8; count++) world.must(standing(paint("food", {{64, 64}})));
  EXPECT_THAT(world.apply(standing(paint("food", {{64, 64}}))).reason(), HasSubstr("8 routes"));
  world.run(900);
  EXPECT_TRUE(world.home().routes(0).is_unpaid());
  EXPECT_GE(world.home().nests(0).energy(), 20);
  world.must(drop_route(0));
  EXPECT_EQ(world.apply(standing(paint("food", std::vector<Spot>(17)))).status(),
            v1::Outcome::STATUS_INVALID);
}

TEST(Orders, TheRichestNestPaysFirstAndEachKeepsItsRations) {
  TestWorld world(
      "[[colony]]\nnest = [{x = 20, y = 20, energy = 150}, {x = 60, y = 60, energy = 100}, "
      "{x = 100, y = 100, energy = 140}]\n",
      {"nest.ants=0"});
  const auto stores = [&] {
    std::vector<int> energies;
    for (const SiteRow& nest : world.sites_of(KIND_NEST)) energies.push_back(nest.energy / 1000);
    return energies;
  };
  v1::Command upgrade;
  upgrade.mutable_upgrade()->set_colony(1);
  upgrade.mutable_upgrade()->set_trait(v1::TRAIT_SPEED);
  EXPECT_EQ(world.must(upgrade).energy_spent(), 200);
  EXPECT_THAT(stores(), testing::UnorderedElementsAre(20, 70, 100));
  EXPECT_THAT(world.apply(upgrade).reason(),
              HasSubstr("costs 400.0 energy, and Amber can spare 130.0"));
  EXPECT_THAT(stores(), testing::UnorderedElementsAre(20, 70, 100));
}

TEST(Orders, AntsDoNotCrossAKeepOutLineEvenAlongAWall) {
  const auto strays = [](bool is_fenced) {
    TestWorld world(nest(30, 64, "ants = 200") + "[[wall]]\nx = 20\ny = 72\nwidth = 80\nheight = 4",
                    {"world.wrap=false"});
    if (is_fenced) world.must(paint("keep_out", {{60, 0}, {60, 128}}));
    world.run(600);
    return std::ranges::count_if(world.creatures(ant_species),
                                 [](const CreatureRow& ant) { return place_of(ant).x > 64; });
  };
  EXPECT_GT(strays(false), 20);
  EXPECT_EQ(strays(true), 0);
}

TEST(Orders, ARecallBringsAntsHomeWhateverTheAttackScentAndThenEnds) {
  TestWorld world(nest(64, 64, "ants = 200"));
  world.run(150);
  const int at_home = world.count_near(ant_species, {64, 64}, 20);
  world.must(standing(paint("attack", {{64, 64}, {120, 64}})));
  EXPECT_DOUBLE_EQ(world.must(recall()).energy_spent(), 10);
  world.run(500);
  EXPECT_LT(at_home, 50);
  EXPECT_GT(world.count_near(ant_species, {64, 64}, 20), 170);
  EXPECT_TRUE(world.survives_saving(400));
  EXPECT_LT(world.count_near(ant_species, {64, 64}, 20), 100);
}

TEST(Orders, ZealousAntsOnAnAttackTrailPassFoodBy) {
  const auto gathered = [](const std::string& zeal) {
    TestWorld world(nest(20, 64, "ants = 100"), {"species.ant.zeal=" + zeal, "world.wrap=false"});
    world.must(drop_food({45, 64}, 1000, 2));
    world.must(standing(paint("attack", {{15, 64}, {120, 64}}, 20)));
    world.run(300);
    return world.home().books().gathered();
  };
  EXPECT_GT(gathered("0"), 20);
  EXPECT_EQ(gathered("600"), 0);
}

TEST(Orders, TheBooksAddUpToTheStoreThroughARaid) {
  TestWorld world(nest(30, 64, "ants = 80, energy = 500, ant_rate = 300") +
                  nest(70, 64, "ants = 300"));
  world.must(drop_food({30, 40}, 500));
  world.must(standing(paint("food", {{30, 64}, {30, 40}})));
  world.must(paint("attack", {{70, 64}, {30, 64}}, 8, 2));
  world.run(600);
  const v1::Household home = world.home();
  const v1::Books& books = home.books();
  for (const double entry : {books.gathered(), books.meals(), books.births(), books.upkeep(),
                             books.orders(), books.stolen()})
    EXPECT_GT(entry, 0);
  EXPECT_NEAR(home.nests(0).energy(),
              500 + books.gathered() - books.meals() - books.births() - books.upkeep() -
                  books.orders() - books.stolen(),
              0.51);
  EXPECT_TRUE(world.has_event(v1::Event::KIND_NEST_ATTACKED));
}

TEST(Orders, ANestSaysWhyItsBirthsHaveStalled) {
  TestWorld world(nest(30, 64, "ants = 0, energy = 200"),
                  {"species.ant.limit=40", "limits.colonies=1"});
  const auto hindrance = [&](float ants, float queens) {
    world.must(set_rates(ants, queens));
    world.run(90);
    return world.home().nests(0).hindrance();
  };
  EXPECT_EQ(hindrance(0, 0), v1::Nest::HINDRANCE_NO_RATE);
  EXPECT_EQ(hindrance(60, 0), v1::Nest::HINDRANCE_UNSPECIFIED);
  EXPECT_EQ(hindrance(1200, 0), v1::Nest::HINDRANCE_ENERGY);
  EXPECT_EQ(hindrance(1200, 60), v1::Nest::HINDRANCE_QUEEN);
  world.must(set_parameter("nest.reserve", 0));
  EXPECT_EQ(hindrance(1200, 0), v1::Nest::HINDRANCE_LIMIT);
}

TEST(Orders, EachAntCostsMoreToKeepInALargerColony) {
  const auto upkeep_each = [](int ants) {
    TestWorld world(nest(64, 64, "ants = " + std::to_string(ants)),
                    {"species.ant.heavy_at=100", "nest.upkeep=0"});
    world.run(240);
    return world.total("energy_upkeep") / ants;
  };
  EXPECT_NEAR(upkeep_each(500) / upkeep_each(100), 3, 0.1);
}

}  // namespace
}  // namespace formicary::test
