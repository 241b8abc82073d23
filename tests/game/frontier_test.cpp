// An open world's rules: newcomers, absent players, ground and rounds.
#include "common/limits.hpp"
#include "game/timeline.hpp"
#include "tests/support/orders.hpp"

namespace formicary::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

constexpr std::uint64_t ada = 101;
constexpr std::uint64_t bo = 203;
constexpr std::uint64_t cy = 305;

class FrontierRules : public testing::Test {
 protected:
  FrontierRules() {
    world.must(by(ada, join("Ada")));
    world.must(by(bo, join("Bo")));
  }

  Spot nest_of(std::uint64_t player) {
    const v1::Point place = world.home(world.roster().colony_with(player)).nests(0).place();
    return {place.x(), place.y()};
  }
  /// Sets Bo's ants on Ada's nest, and says whether anyone came to harm.
  bool raid_harms() {
    const auto harm = [&] { return world.total("loads_raided") + world.total("deaths_ant_war"); };
    const double before = harm();
    world.must(spawn("ant", nest_of(ada), 20, 4, world.roster().colony_with(bo)));
    world.run(30);
    const bool has_harmed = harm() > before;
    world.must(removal(nest_of(ada), 30));
    return has_harmed;
  }

  TestWorld world{
      "[world]\nwidth = 256\nheight = 64\nwrap = false\n[nest]\nants = 10\n"
      "[frontier]\nopen = true\nprotection = 4\nshelter_after = 2\nshelter = 4\nabandon = "
      "10\nhomestead = 30\n" +
      nest(20, 32) + nest(128, 32) + nest(236, 32)};
};

TEST_F(FrontierRules, ANewcomerIsProtectedUntilTimeIsUp) {
  EXPECT_FALSE(raid_harms());
  EXPECT_TRUE(world.survives_saving(90));
  EXPECT_EQ(world.colony_of(ada).player().protected_until(), 0U);
  EXPECT_TRUE(raid_harms());
}

TEST_F(FrontierRules, PaintingAnAttackEndsProtection) {
  for (const std::uint64_t player : {bo, ada}) {
    world.must(by(player, paint("food", {{5, 5}}, 2, 0)));
    EXPECT_FALSE(raid_harms());
    world.must(by(player, paint("attack", {{5, 5}}, 2, 0)));
  }
  EXPECT_TRUE(raid_harms());
}

TEST_F(FrontierRules, AnAbsentPlayersLastNestIsShelteredForAWhileAndThePlayerIsToldWhatHappened) {
  world.run(120);
  world.must(attendance(ada, false));
  EXPECT_EQ(world.colony_of(ada).player().computer(), "caretaker");
  EXPECT_TRUE(raid_harms()) << "leaving is no way out of a fight";
  world.run(30);
  const float store = world.home(world.roster().colony_with(ada)).nests(0).energy();
  EXPECT_FALSE(raid_harms());
  EXPECT_EQ(world.home(world.roster().colony_with(ada)).nests(0).energy(), store);
  EXPECT_TRUE(world.survives_saving(90));
  EXPECT_TRUE(raid_harms());
  world.must(attendance(ada, true));
  EXPECT_THAT(world.home(0, ada).news(),
              ContainsRegex("7 seconds .* had [1-9][0-9]* stolen.*from 10 to [0-9],"));
  EXPECT_EQ(world.home(0, bo).news(), "");
}

TEST_F(FrontierRules, AnAttackerCannotHideByLeaving) {
  world.run(120);
  world.must(by(ada, paint("attack", {{5, 5}}, 2, 0)));
  world.must(attendance(ada, false));
  world.run(90);
  EXPECT_TRUE(raid_harms());
}

TEST_F(FrontierRules, ARaidByAFoodTrailIsAnAttackTooButNotOneThatAntsMakeInAnAbsence) {
  world.must(set_parameter("frontier.raids_count", 1));
  world.run(120);
  world.must(attendance(bo, false));
  ASSERT_TRUE(raid_harms());
  world.run(60);
  EXPECT_NE(world.colony_of(bo).player().sheltered_until(), 0U);
  world.must(set_parameter("frontier.look", 0));
  world.must(attendance(bo, true));
  ASSERT_TRUE(raid_harms());
  world.must(attendance(bo, false));
  world.run(90);
  EXPECT_EQ(world.colony_of(bo).player().sheltered_until(), 0U);
}

TEST_F(FrontierRules, SoldiersThatBiteANestAttackItThoughTheyTakeNothing) {
  world.must(set_parameter("frontier.raids_count", 1));
  world.run(120);
  world.must(spawn_caste("soldier", nest_of(ada), 5, 3, world.roster().colony_with(bo)));
  world.run(30);
  ASSERT_EQ(world.total("loads_raided"), 0);
  world.must(attendance(bo, false));
  world.run(90);
  EXPECT_EQ(world.colony_of(bo).player().sheltered_until(), 0U);
}

TEST_F(FrontierRules, OneWhoComesBackHasTimeToLookButAShortVisitRenewsNoShelter) {
  for (const auto& [key, value] : {std::pair("frontier.shelter", 8),
                                   {"frontier.look", 2},
                                   {"frontier.renewal", 4},
                                   {"game.grace", 0}})
    world.must(set_parameter(key, value));
  const auto until = [&] { return world.colony_of(ada).player().sheltered_until(); };
  world.must(attendance(ada, false));
  world.run(90);
  ASSERT_EQ(until(), 300U);
  world.must(attendance(ada, true));
  EXPECT_EQ(until(), 150U);
  EXPECT_THAT(world.home(0, ada).news(), HasSubstr("of shelter left"));
  EXPECT_TRUE(world.survives_saving(30));
  world.must(attendance(ada, false));
  EXPECT_EQ(until(), 300U) << "with no gap, and no gain";
  world.run(180);
  world.must(attendance(ada, true));
  EXPECT_EQ(until(), 0U);
  world.run(60);
  world.must(attendance(ada, false));
  world.run(60);
  EXPECT_EQ(until(), world.tick() + 120) << "half the time of renewal earns half of it back";
}

TEST_F(FrontierRules, AnAttackEndsTheTimeToLook) {
  world.must(attendance(ada, false));
  world.run(90);
  world.must(attendance(ada, true));
  ASSERT_NE(world.colony_of(ada).player().sheltered_until(), 0U);
  world.must(by(ada, paint("attack", {{5, 5}}, 2, 0)));
  EXPECT_EQ(world.colony_of(ada).player().sheltered_until(), 0U);
}

TEST_F(FrontierRules, PredatorsDoNotBiteAShelteredColony) {
  world.must(attendance(ada, false));
  world.run(60);
  const Spot beside{nest_of(ada).x, 50};
  world.must(spawn("ant", beside, 20, 3, world.roster().colony_with(ada)));
  world.must(spawn("predator", beside));
  world.run(60);
  EXPECT_EQ(world.total("deaths_ant_eaten"), 0);
  world.run(60);
  const CreatureRow predator = world.only(predator_species);
  world.must(spawn("ant", place_of(predator), 20, 3, world.roster().colony_with(ada)));
  world.run(60);
  EXPECT_GT(world.total("deaths_ant_eaten"), 0) << "once the shelter is over";
}

TEST_F(FrontierRules, TheTimelineOfAnAbsenceHasItsLowsAndEventsAndIsShownUntilItIsDismissed) {
  world.run(120);
  world.must(attendance(ada, false));
  ASSERT_TRUE(raid_harms());  // which then removes Ada's ants
  world.run(30);
  world.must(spawn("ant", nest_of(ada), 50, 4, world.roster().colony_with(ada)));
  EXPECT_TRUE(world.survives_saving(30));
  world.must(attendance(ada, true));
  const v1::Timeline timeline = world.home(0, ada).timeline();
  ASSERT_EQ(timeline.stretches_size(), 4);
  EXPECT_LT(timeline.stretches(2).fewest_ants(), 10U);
  EXPECT_GE(timeline.stretches(3).fewest_ants(), 50U);
  EXPECT_THAT(timeline.entries(0).text(), HasSubstr("under attack"));
  v1::Command dismissal;
  dismissal.mutable_dismiss_news();
  world.must(by(ada, dismissal));
  EXPECT_EQ(world.home(0, ada).news(), "");
}

TEST(Timeline, AnEntryIsRecentForTenMinutes) {
  v1::Timeline timeline;
  game::note_entry(timeline, 30, "attacked");
  game::note_entry(timeline, 60, "lost");
  game::note_entry(timeline, 60, "lost");
  EXPECT_EQ(timeline.entries_size(), 3);
  EXPECT_TRUE(game::has_just_told(timeline, 18'000, "attacked"));
  EXPECT_FALSE(game::has_just_told(timeline, 18'030, "attacked"));
}

TEST(Timeline, ItStaysSmallHoweverLongItRunsAndKeepsItsLowest) {
  v1::Timeline timeline;
  for (std::uint64_t second = 0; second < 100'000; second++) {
    game::note_ants(timeline, second * 30, second == 77'777 ? 2 : 500);
    if (second % 1000 == 0) game::note_entry(timeline, second * 30, std::to_string(second));
  }
  EXPECT_LE(timeline.stretches_size(), limits::timeline_stretches);
  EXPECT_EQ(
      timeline.stretches(static_cast<int>(std::uint64_t{77'777} * 30 / timeline.stretch_ticks()))
          .fewest_ants(),
      2U);
  EXPECT_EQ(timeline.entries(0).text(), "0");
  EXPECT_EQ(timeline.entries().rbegin()->text(), "99000");
  EXPECT_EQ(timeline.entries_size() + timeline.entries_left_out(), 100U);
}

TEST_F(FrontierRules, FoodThatIsGatheredUnderShelterEarnsOnlyItsShareOfThePoints) {
  world.must(set_parameter("frontier.shelter", 1000));
  world.must(set_parameter("frontier.abandon", 1000));
  world.must(set_parameter("score.sheltered", 0.5));
  world.must(attendance(ada, false));
  world.run(90);
  for (const std::uint64_t player : {ada, bo}) {
    world.must(spawn("ant", nest_of(player), 40, 3, world.roster().colony_with(player)));
    world.must(drop_food({nest_of(player).x, nest_of(player).y + 12}, 500, 6));
  }
  world.run(900);
  for (const auto& [player, share] : {std::pair(ada, 0.5), {bo, 1.0}}) {
    const double gathered = world.home(world.roster().colony_with(player)).books().gathered();
    ASSERT_GT(gathered, 10);
    EXPECT_NEAR(static_cast<double>(world.colony_of(player).score().food()), share * gathered, 1);
  }
}

TEST_F(FrontierRules, ARegrowingPileScoresForTheNearestNestInReachWhileItsPlayerIsThere) {
  world.must(set_parameter("score.ground", 60));
  for (const auto& [offset, regrowth] : {std::pair(0.0F, 1.0F), {5.0F, 1.0F}, {9.0F, 0.0F}}) {
    v1::Command pile = drop_food({nest_of(ada).x + offset, 56}, 500);
    pile.mutable_drop_food()->set_regrowth(regrowth);
    world.must(pile);
  }
  world.run(90);
  EXPECT_EQ(world.colony_of(ada).score().piles_held(), 2U);
  EXPECT_EQ(world.colony_of(ada).score().ground(), 6U);
  EXPECT_EQ(world.colony_of(bo).score().ground(), 0U);
  world.must(attendance(ada, false));
  EXPECT_TRUE(world.survives_saving(300));
  ASSERT_EQ(world.colony_of(ada).player().sheltered_until(), 0U);
  EXPECT_EQ(world.colony_of(ada).score().ground(), 6U);
}

TEST_F(FrontierRules, TheHomeNestNeverAgesAndAnAbsentPlayersSurplusBreedsNoQueens) {
  for (const auto& [key, value] : {std::pair("nest.lifespan", 1),
                                   {"nest.surplus", 1},
                                   {"nest.swarming", 60},
                                   {"nest.reserve", 0}})
    world.must(set_parameter(key, value));
  world.must(attendance(ada, false));
  world.run(60);
  EXPECT_EQ(world.colony_of(ada).queens(), 0U);
  EXPECT_EQ(world.colony_of(bo).queens(), 1U);
  for (const SiteRow& site : world.sites_of(KIND_NEST)) EXPECT_EQ(site.age, 0);
}

TEST_F(FrontierRules, AnAbandonedColonyFreesItsSiteAndItsPlayerMayStartAnew) {
  constexpr std::uint64_t di = 407;
  world.must(by(cy, join("Cy")));
  EXPECT_THAT(world.apply(by(di, join("Di"))).reason(), HasSubstr("every site is taken"));
  const int site = world.roster().colony_with(ada);
  world.must(attendance(ada, false));
  world.run(300);
  EXPECT_EQ(world.must(by(di, join("Di"))).colony(), site);
  EXPECT_THAT(world.home(0, ada).news(), HasSubstr("removed as abandoned"));
  world.must(by(bo, surrender()));
  world.must(by(bo, join("Bo")));
  EXPECT_EQ(world.colony_of(bo).nests(), 1U);
  EXPECT_GT(world.colony_of(bo).player().protected_until(), world.tick());
  EXPECT_TRUE(world.survives_saving(10));
}

TEST_F(FrontierRules, NoQueenSettlesOnAFreeSite) {
  const int free = 6 - world.roster().colony_with(ada) - world.roster().colony_with(bo);
  const Spot site{std::array{20.0F, 128.0F, 236.0F}.at(free - 1), 32};
  const int colony = world.roster().colony_with(ada);
  world.must(set_parameter("nest.spacing", 0));
  world.must(set_parameter("species.queen.roaming", 0));
  const auto settles_at = [&](Spot place) {
    world.must(spawn("queen", place, 1, 0, colony));
    world.run(20);
    return world.colony_of(ada).nests() == 2;
  };
  EXPECT_THAT(world.apply(by(ada, flag_site({site.x, 50}, colony))).reason(),
              testing::HasSubstr("another colony's starting site"));
  EXPECT_FALSE(settles_at({site.x, 50}));
  EXPECT_TRUE(settles_at({74, 32}));
}

TEST_F(FrontierRules, ARoundArchivesItsWinnerAndThePointsForFoodStartAgain) {
  world.must(set_parameter("frontier.season", 10));
  world.must(drop_food({nest_of(bo).x, 40}, 500, 4));
  world.run(299);
  EXPECT_GT(world.colony_of(bo).score().food(), 0U);
  world.run(1);
  EXPECT_EQ(world.colony_of(bo).score().food(), 0U);
  const v1::Game game = world.statistics().game();
  EXPECT_EQ(game.number(), 2U);
  EXPECT_EQ(game.last_result().placings(0).name(), "Bo");
}

TEST_F(FrontierRules, ComputersLeaveTheLastSiteForAPerson) {
  world.must(by(bo, surrender()));
  world.must(set_parameter("frontier.computers", 5));
  for (int tick = 0; tick < 3600; tick++) world.step();
  const v1::Statistics statistics = world.statistics();
  EXPECT_EQ(std::ranges::count_if(
                statistics.colonies(),
                [](const v1::Colony& colony) { return !colony.player().computer().empty(); }),
            1);
  EXPECT_EQ(world.apply(by(cy, join("Cy"))).reason(), "");
}

}  // namespace
}  // namespace formicary::test
