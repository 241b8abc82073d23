// What a match makes its players choose between, and what becomes of a seat when its player goes.
#include <set>

#include "scenario/landscape.hpp"
#include "stream/fog.hpp"
#include "tests/support/orders.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint64_t ada = 101;
constexpr std::uint64_t bo = 203;

std::string arena(int seats) {
  return "[world]\nwidth = 160\n[species.prey]\ncount = 0\n[nest]\nants = 0\nant_rate = 0\n"
         "[match]\nwindfall = 0\nprize_moves = 5\nprize_notice = 2\nseats = " +
         std::to_string(seats) + "\n";
}

double energy_at(const TestWorld& world, const v1::Point& place) {
  double energy = 0;
  for (const SiteRow& site : world.sites()) {
    if (site.state == KIND_PILE && distance(place_of(site), {place.x(), place.y()}) < 1)
      energy += site.energy / 1000.0;
  }
  return energy;
}

TEST(Prizes, TheyAreAnnouncedRipenElsewhereAndSpoil) {
  TestWorld world(arena(2));
  const v1::Prize first = world.statistics().game().prizes(0);
  EXPECT_EQ(energy_at(world, first.place()), first.energy());
  world.run(89);
  EXPECT_EQ(world.statistics().game().prizes().rbegin()->first_tick(), 0U);
  world.run(1);
  const v1::Prize second = *world.statistics().game().prizes().rbegin();
  EXPECT_EQ(second.first_tick(), 150U);
  EXPECT_EQ(energy_at(world, second.place()), 0);
  EXPECT_TRUE(world.survives_saving(60));
  EXPECT_EQ(energy_at(world, second.place()), second.energy());
  EXPECT_EQ(energy_at(world, first.place()), first.energy());
  EXPECT_EQ(world.statistics().game().prize().x(), second.place().x());
  EXPECT_DOUBLE_EQ(world.total("energy_sunlight"), 2 * 12 * 5);
  world.run(260);
  EXPECT_EQ(energy_at(world, first.place()), 0);
}

TEST(Prizes, EachSeatIsPointedToOneAsNearAsTheOthersAre) {
  TestWorld world(arena(3));
  for (int round = 0; round < 3; round++, world.run(150)) {
    const auto walk = [&](int seat) {
      const v1::Point prize = fogged(world.statistics(), seat).game().prize();
      const v1::Point start = world.colony(seat).player().start();
      return distance({start.x(), start.y()}, {prize.x(), prize.y()});
    };
    for (const int seat : {2, 3}) EXPECT_NEAR(walk(seat), walk(1), 0.01);
  }
}

TEST(Prizes, OneThatHasBeenEatenDoesNotSpoilTheNextInItsPlace) {
  const std::string strip =
      "[map]\ntext = \"\"\"\nrows 3\ncols 9\nplayers 2\nm %%%%%%%%%\nm %0.....1%\nm "
      "%%%%%%%%%\n\"\"\"\n";
  TestWorld world(strip, {"match.seats=2", "match.prize_moves=5", "match.prize_food=0.1",
                          "nest.ants=0", "nest.ant_rate=0", "species.prey.count=0",
                          "match.windfall=0", "match.prize_richness=1"});
  ASSERT_EQ(world.roster().game.prize_groups_size(), 1);
  const v1::Point place = world.statistics().game().prize();
  world.must(spawn("ant", {place.x(), place.y()}));
  ASSERT_TRUE(world.run_until([&] { return energy_at(world, place) == 0; }, 20));
  world.must(removal({place.x(), place.y()}, 64));
  world.run(420);
  EXPECT_EQ(energy_at(world, place), 2);
}

TEST(Prizes, EveryGroupOfPlacesIsOpenAndTheSameFromEverySeat) {
  for (int seats = 2; seats <= 8; seats++) {
    Scenario scenario = load_scenario("arena", {"match.seats=" + std::to_string(seats)});
    scenario.seed = seats;
    const Landscape land = lay_out(scenario);
    EXPECT_GE(land.prize_groups.size(), 3U) << seats;
    for (const std::vector<PrizePlace>& group : land.prize_groups) {
      std::set<long> walks;
      for (const ColonyPlan& colony : land.colonies) {
        double walk = 0;
        for (const auto [x, y] : group) {
          EXPECT_TRUE(land.terrain.is_open(static_cast<int>(x), static_cast<int>(y)));
          walk += std::hypot(x - colony.nests[0].x, y - colony.nests[0].y);
        }
        walks.insert(std::lround(walk * 10));
      }
      EXPECT_LE(*walks.rbegin() - *walks.begin(), 1) << seats;
    }
  }
}

TEST(Prizes, OnGivenLandTheyHaveSeveralPlacesBetweenTheSeats) {
  const Landscape land = lay_out(parse_scenario(nest(30, 128) + nest(226, 128), "field.toml",
                                                {"match.seats=2", "world.width=256"}));
  EXPECT_EQ(land.prize_groups.size(), 5U);
  for (const std::vector<PrizePlace>& group : land.prize_groups) EXPECT_NEAR(group.at(0).x, 128, 1);
}

TEST(Windfalls, EachSeatGetsARichOneAsFarOffAsTheOthersDoAndNobodyIsTold) {
  TestWorld world(arena(3), {"match.windfall=2", "match.prize_moves=60"});
  world.run(1);
  world.take_events();
  std::vector<SiteRow> windfalls = world.sites_of(KIND_PILE);
  std::erase_if(windfalls, [](const SiteRow& pile) { return pile.dilution != -3 * WHOLE; });
  ASSERT_EQ(windfalls.size(), 3U);
  std::vector<float> walks;
  for (const int seat : {1, 2, 3}) {
    const v1::Point start = world.colony(seat).player().start();
    float& walk = walks.emplace_back(HUGE_VALF);
    for (const SiteRow& pile : windfalls)
      walk = std::min(walk, distance(place_of(pile), {start.x(), start.y()}));
  }
  EXPECT_GT(walks[0], 30);
  EXPECT_THAT(walks, testing::Each(testing::FloatNear(walks[0], 0.01F)));
  const std::size_t piles = world.sites().size();
  EXPECT_TRUE(world.survives_saving(60));
  EXPECT_EQ(world.sites().size(), piles + 3);
  EXPECT_TRUE(world.take_events().empty());
}

TEST(Militia, AttackScentCallsEverySoldierButOnlySomeWorkers) {
  const auto gone_east = [](const char* militia, const char* caste) {
    TestWorld world(nest(9, 9), {militia, "scent.attack.lifetime=60"});
    world.must(spawn_caste(caste, {35, 64}, 100, 9));
    world.must(paint("attack", {{10, 64}, {120, 64}}, 60));
    world.run(150);
    return static_cast<double>(std::ranges::count_if(
        world.creatures(ant_species), [](const CreatureRow& ant) { return place_of(ant).x > 62; }));
  };
  const auto by_chance = gone_east("species.ant.militia=0", "worker");
  const auto everyone = gone_east("species.ant.militia=1", "worker");
  EXPECT_GT(everyone, by_chance + 50);
  EXPECT_NEAR(gone_east("species.ant.militia=0.5", "worker"), (by_chance + everyone) / 2, 15);
  EXPECT_GT(gone_east("species.ant.militia=0", "soldier"), 75);
}

TEST(Upgrades, OneRulesOutItsRivalAndALoadIsLarger) {
  TestWorld world(nest(40, 64, "ants = 0, energy = 2000"), {"upgrade.exclusive=true"});
  world.must(buy(v1::TRAIT_LOAD));
  world.must(buy(v1::TRAIT_HEALTH));
  EXPECT_THAT(world.apply(buy(v1::TRAIT_DAMAGE)).reason(),
              HasSubstr("chosen load, which rules out damage"));
  EXPECT_THAT(world.apply(buy(v1::TRAIT_SPEED)).reason(), HasSubstr("chosen health"));
  EXPECT_THAT(world.home().prices().upgrades(), ElementsAre(0, 400, 0, 400));
  world.must(spawn("ant", {40, 64}, 40, 3));
  world.must(drop_food({52, 64}, 900));
  world.run(200);
  const auto loads = static_cast<double>(world.colony(1).loads_delivered());
  EXPECT_GT(loads, 5);
  EXPECT_NEAR(world.home().books().gathered() / loads, 1.15, 0.002);
}

TEST(Prices, WhatAPlayerIsToldIsWhatItPays) {
  TestWorld world(arena(2), {"nest.energy=2000"});
  world.must(ready());
  const v1::Prices prices = world.home().prices();
  EXPECT_NEAR(world.must(paint("food", {{40, 80}, {120, 80}}, 1)).energy_spent(),
              81 * prices.paint_area() + 80 * prices.paint_length(), 0.01);
  EXPECT_GT(prices.paint_length(), 5 * prices.paint_area()) << "a narrow stroke is no bargain";
  world.must(set_rates(0, 60));
  ASSERT_TRUE(world.run_until([&] { return world.colony(1).queens() == 1; }, 100));
  EXPECT_EQ(world.home().books().births(), prices.queen());
}

TEST(StandIn, ItGivesBackThePlayersRatesRoutesAndFlag) {
  TestWorld world(arena(2));
  for (const v1::Command& command :
       {join("Ada", 1), ready(), set_rates(33, 0), set_mix({{"scout", 9}}), flag_site({80, 80}),
        standing(paint("food", {{70, 80}, {90, 80}}))})
    world.must(by(ada, command));
  const v1::Household before = world.home();
  world.must(attendance(ada, false));
  for (const v1::Command& command : {set_rates(600, 12), set_mix({{"soldier", 50}}), drop_route(0),
                                     flag_site({82, 80}), standing(paint("attack", {{80, 80}}))})
    world.must(by(ada, command));
  EXPECT_TRUE(world.survives_saving(10));
  world.must(attendance(ada, true));
  const v1::Household after = world.home();
  EXPECT_EQ(after.nests(0).ants_per_minute(), 33);
  EXPECT_EQ(after.nests(0).queens_per_minute(), 0);
  EXPECT_THAT(after.nests(0).percent(), ElementsAre(91, 0, 9));
  ASSERT_EQ(after.routes_size(), 1);
  EXPECT_EQ(after.routes(0).SerializeAsString(), before.routes(0).SerializeAsString());
  EXPECT_EQ(world.colony(1).queen_site().x(), 80.5);
}

TEST(Beaten, APlayerCanEndAMatchOfComputersWhoseNamesDiffer) {
  TestWorld world(arena(4));
  const v1::Command end = end_match();
  for (const v1::Command& command : {by(ada, join("Ada")), by(bo, join("Bo")), by(ada, ready()),
                                     by(bo, ready()), by(ada, surrender())})
    world.must(command);
  EXPECT_THAT(world.apply(by(ada, end)).reason(), HasSubstr("a person is still playing"));
  world.must(by(bo, surrender()));
  EXPECT_THAT(world.apply(by(999, end)).reason(), HasSubstr("no seat"));
  world.must(by(ada, end));
  const v1::GameResult result = world.statistics().game().last_result();
  EXPECT_EQ(result.ending(), v1::GameResult::ENDING_EARLY);
  EXPECT_EQ(result.placings(0).name(), "easy 3");
  EXPECT_EQ(result.placings(1).name(), "easy 4");
  world.must(by(ada, rematch()));
  EXPECT_EQ(world.phase(), v1::PHASE_LOBBY);
}

}  // namespace
}  // namespace formicary::test
