// Workers, soldiers and scouts: how they are bred, and what each does.
#include "common/error.hpp"
#include "tests/support/orders.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> counted_castes(const TestWorld& world, int colony = 1) {
  std::vector<int> counts(world.settings().castes().size());
  for (const CreatureRow& ant : world.creatures(ant_species))
    counts.at(caste_of(ant)) += ant.colony == colony ? 1 : 0;
  for (int caste = 0; caste < std::ssize(counts); caste++)
    EXPECT_EQ(world.colony(colony).castes(caste).value(), counts[caste]);
  return counts;
}

TEST(Castes, ANestBreedsItsMixAndPaysEachCastesPrice) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 5000"), {"species.ant.birth_cost=6.5"});
  world.must(set_mix({{"soldier", 30}, {"scout", 10}}));
  world.must(set_rates(1200, 0));
  ASSERT_TRUE(world.run_until([&] { return world.count(ant_species) >= 100; }, 300));
  const std::vector<int> counts = counted_castes(world);
  EXPECT_NEAR(counts[soldier_caste], 0.3 * world.count(ant_species), 2);
  EXPECT_NEAR(counts[scout_caste], 0.1 * world.count(ant_species), 2);
  const v1::Household home = world.home();
  EXPECT_THAT(home.prices().ants(), ElementsAre(8, 16, 6));
  EXPECT_EQ(home.books().births(), 8 * counts[0] + 16 * counts[1] + 6 * counts[2]);
  EXPECT_THAT(home.nests(0).percent(), ElementsAre(60, 30, 10));
  EXPECT_TRUE(world.survives_saving(60));
}

TEST(Castes, APoorNestSavesUpForASoldierAndDoesNotSkipIt) {
  TestWorld world(nest(64, 64, "ants = 0, energy = 10") + "[caste.soldier]\nprice = 8",
                  {"nest.reserve=0", "nest.upkeep=0"});
  world.must(set_mix({{"soldier", 100}}));
  world.must(set_rates(1200, 0));
  world.run(30);
  EXPECT_EQ(world.count(ant_species), 0);
  EXPECT_EQ(world.home().nests(0).hindrance(), v1::Nest::HINDRANCE_ENERGY);
}

TEST(Castes, EachNestHasAMixOfItsOwn) {
  TestWorld world("[[colony]]\nnest = [{x = 20, y = 20}, {x = 90, y = 90}]\n",
                  {"nest.ants=0", "nest.ant_rate=600"});
  world.must(in_nest({90, 90}, set_mix({{"soldier", 100}})));
  world.run(30);
  ASSERT_GT(world.count(ant_species), 10);
  for (const CreatureRow& ant : world.creatures(ant_species))
    EXPECT_EQ(caste_of(ant), place_of(ant).x > 55 ? soldier_caste : 0);
}

TEST(Castes, AMixThatMakesNoSenseIsRefusedAndChangesNothing) {
  TestWorld world(nest(64, 64));
  const std::uint64_t before = world.audit().hash;
  for (const auto& [command, cause] :
       {std::pair(set_mix({{"solider", 5}}), "this world has worker, soldier, scout"),
        {set_mix({{"soldier", 60}, {"scout", 50}}), "add up to 110%"},
        {set_mix({{"worker", 50}, {"scout", 10}}), "add up to 60%"},
        {set_mix({{"scout", 1}, {"scout", 1}}), "two shares"},
        {set_mix({{"scout", -1}}), "a percentage"},
        {spawn_caste("king", {9, 9}, 1), "no caste"}})
    EXPECT_THAT(world.apply(command).reason(), HasSubstr(cause));
  EXPECT_EQ(world.audit().hash, before);
}

TEST(Castes, SoldiersBeatTheirPriceInWorkersAndScoutsLoseToTheirs) {
  const auto survivors = [](const std::string& caste, int count) {
    TestWorld world(nest(10, 10) + nest(118, 118), {"world.wrap=false"});
    world.must(spawn_caste(caste, {61, 64}, count));
    world.must(spawn("ant", {67, 64}, 40, 3, 2));
    for (const int colony : {1, 2}) world.must(standing(paint("attack", {{64, 64}}, 30, colony)));
    world.run(450);
    return std::pair(world.colony(1).ants(), world.colony(2).ants());
  };
  const auto [soldiers, their_foes] = survivors("soldier", 20);
  EXPECT_GT(soldiers, 10U);
  EXPECT_GT(40 - their_foes, 10 + 2 * (20 - soldiers));
  const auto [scouts, others] = survivors("scout", 53);
  EXPECT_LT(scouts, 53U);
  EXPECT_GT(others, 37U);
}

TEST(Castes, SoldiersGuardTheNestAndPatrolItsRouteButCarryNothing) {
  TestWorld world(nest(20, 64, "ants = 0, energy = 900"), {"world.wrap=false"});
  world.must(drop_food({90, 64}, 500));
  world.must(standing(paint("food", {{20, 64}, {90, 64}})));
  world.must(spawn_caste("soldier", {20, 64}, 100));
  world.run(1200);
  const auto on_the_route =
      std::ranges::count_if(world.creatures(ant_species), [](const auto& ant) {
        return place_of(ant).x > 45 && place_of(ant).x < 95 && std::abs(place_of(ant).y - 64) < 8;
      });
  EXPECT_GT(on_the_route, 20);
  EXPECT_GT(world.count_near(ant_species, {20, 64}, 20), 25);
  EXPECT_EQ(world.home().books().gathered(), 0);
  for (const CreatureRow& ant : world.creatures(ant_species)) EXPECT_EQ(ant.load, 0);
}

TEST(Castes, AFewSoldiersDestroyAnOutpostUnlessItIsGuarded) {
  const auto falls = [](int guards) {
    TestWorld world(nest(20, 64, "ants = 0, energy = 900") + nest(80, 64, "ants = 0, energy = 900"),
                    {"nest.health=2400", "nest.mending=5000", "world.wrap=false"});
    world.must(spawn_caste("soldier", {20, 64}, 10));
    if (guards > 0) world.must(spawn_caste("soldier", {80, 64}, guards, 3, 2));
    v1::Command recalled;
    recalled.mutable_recall()->set_colony(2);
    world.must(recalled);
    world.must(standing(paint("attack", {{14, 64}, {80, 64}}, 12)));
    world.run(590);
    return world.colony(2).finished();
  };
  EXPECT_TRUE(falls(0));
  EXPECT_FALSE(falls(25));
}

TEST(Castes, ScoutsAreQuickerAndRevealMoreGround) {
  const auto explored = [](const std::string& caste) {
    TestWorld world(nest(128, 128), {"world.width=256", "world.height=256", "sight.distance=8"});
    world.must(spawn_caste(caste, {128, 128}, 8));
    world.run(600);
    int blocks = 0;
    for (int block = 0; block < 32 * 32; block++)
      blocks += world.world().sight_of(1)->has(&Sight::explored, {block % 32, block / 32}) ? 1 : 0;
    return std::pair(blocks, world.creatures(ant_species).at(0).pace);
  };
  const auto [by_scouts, scouts_pace] = explored("scout");
  const auto [by_workers, workers_pace] = explored("worker");
  EXPECT_GT(by_scouts, 2 * by_workers);
  EXPECT_NEAR(static_cast<double>(scouts_pace) / workers_pace, 1.6, 0.01);
}

TEST(Castes, AColonyBreedsSoldiersAfterLossesUntilTheyFadeOrItIsGivenAMix) {
  TestWorld world(nest(64, 64, "ants = 100, energy = 900") + nest(5, 5), {"muster.memory=4"});
  const auto soldiers_percent = [&] { return world.home().nests(0).percent(soldier_caste); };
  world.run(30);
  EXPECT_EQ(soldiers_percent(), 0U);
  world.must(spawn_caste("soldier", {64, 64}, 60, 14, 2));
  ASSERT_TRUE(world.run_until([&] { return soldiers_percent() == 15; }, 150));
  v1::Command truce = removal({64, 64}, 64);
  truce.mutable_remove()->set_colony(2);
  world.must(truce);
  world.must(set_rates(1200, 0));
  world.run(60);
  EXPECT_GT(counted_castes(world)[soldier_caste], 1);
  EXPECT_TRUE(world.survives_saving(600));
  EXPECT_EQ(soldiers_percent(), 0U);
  world.must(set_mix({{"scout", 5}}));
  world.must(spawn_caste("soldier", {64, 64}, 60, 14, 2));
  world.run(150);
  EXPECT_EQ(soldiers_percent(), 0U);
}

TEST(Castes, AScenarioDefinesAnother) {
  TestWorld world(nest(40, 64, "ants = 40") +
                  "[caste.porter]\nlike = \"worker\"\nload = 3\nspeed = 0.5\nshare = 1\n");
  world.must(drop_food({52, 64}, 900));
  world.run(300);
  EXPECT_THAT(counted_castes(world), ElementsAre(0, 0, 0, 40));
  EXPECT_GT(world.colony(1).loads_delivered(), 5U);
  EXPECT_EQ(world.home().books().gathered(), 3 * world.colony(1).loads_delivered());
  EXPECT_TRUE(world.survives_saving(30));
}

TEST(Castes, MistakesInAScenarioAreNamed) {
  for (const auto& [toml, cause] :
       {std::pair("[caste.solider]\nspeed = 1", "did you mean \"soldier\""),
        {"[caste.a]\nlike = \"king\"", "like one of worker, soldier, scout"},
        {"[caste.scout]\nlike = \"soldier\"", "cannot be changed"},
        {"[caste.worker]\nspeed = 2", "[species.ant]"},
        {"[caste.scout]\nshare = 0.6\n[caste.soldier]\nshare = 0.6", "add up to 1.2"},
        {"[caste]\na.like = \"scout\"\nb.like = \"scout\"\nc.like = \"scout\"", "at most 5"}}) {
    const std::string text = toml;
    EXPECT_THAT([&] { parse_scenario(text, "castes.toml"); },
                testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace formicary::test
