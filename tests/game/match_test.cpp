// A match's rules, from its arena and lobby to its result.
#include "common/error.hpp"
#include "scenario/landscape.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t ada = 101;
constexpr std::uint64_t bo = 203;
constexpr std::uint64_t cy = 305;

std::string arena(int seats, int teams = 0) {
  return "[world]\nwidth = 128\n[species.prey]\ncount = 0\n[match]\nlength = 4\nseats = " +
         std::to_string(seats) + "\nteams = " + std::to_string(teams) + "\n";
}

class MatchRules : public testing::Test {
 protected:
  void start() {
    for (const auto& [id, name] : {std::pair(ada, "Ada"), {bo, "Bo"}})
      world.must(by(id, join(name)));
    for (const std::uint64_t id : {ada, bo}) world.must(by(id, ready()));
  }
  std::string refusal(std::uint64_t player, const v1::Command& command) {
    return world.apply(by(player, command)).reason();
  }
  v1::Phase phase() const { return world.phase(); }
  v1::GameResult result() const { return world.statistics().game().last_result(); }

  TestWorld world{arena(2)};
};

TEST_F(MatchRules, ItStartsWhenEveryoneIsReadyForTheLobbyAsItStands) {
  world.must(set_computer(2, ""));
  EXPECT_EQ(world.must(by(ada, join("Ada", 1))).colony(), 1U);
  world.must(by(ada, ready()));
  EXPECT_EQ(phase(), v1::PHASE_LOBBY) << "a seat waits for a person";
  EXPECT_THAT(refusal(ada, paint("food", {{64, 64}})), HasSubstr("not started"));
  EXPECT_THAT(refusal(bo, join("Bo", 1)), HasSubstr("seat is taken"));
  EXPECT_THAT(refusal(bo, set_computer(2, "idle")), HasSubstr("take a seat first"));
  EXPECT_THAT(refusal(ada, set_computer(2, "rusj")), HasSubstr("did you mean \"rush\""));
  world.must(by(bo, join("Bo")));
  EXPECT_THAT(refusal(cy, join("Cy")), HasSubstr("every seat is taken"));
  world.must(by(bo, ready()));
  EXPECT_EQ(phase(), v1::PHASE_LOBBY) << "Ada was ready before Bo came";
  world.must(by(ada, ready()));
  EXPECT_EQ(phase(), v1::PHASE_PLAYING);
  EXPECT_EQ(world.must(by(bo, join("Bo"))).colony(), 2U) << "joining again changes nothing";
  EXPECT_THAT(refusal(bo, paint("food", {{64, 64}}, 6, 1)), HasSubstr("not your colony"));
  EXPECT_THAT(refusal(cy, paint("food", {{64, 64}}, 6, 0)), HasSubstr("no colony here"));
}

TEST_F(MatchRules, TheBestScoreWinsAtTheTimeLimitAndTheRatingsMove) {
  start();
  world.must(spawn("ant", {64, 64}, 30, 5, 2));
  world.run(119);
  EXPECT_EQ(phase(), v1::PHASE_PLAYING);
  world.run(1);
  ASSERT_EQ(phase(), v1::PHASE_OVER);
  const v1::Colony winner = world.colony(2);
  EXPECT_EQ(winner.score().total(),
            static_cast<int>(world.home(2).books().gathered()) + winner.ants() + 100);
  EXPECT_EQ(result().ending(), v1::GameResult::ENDING_TIME);
  EXPECT_EQ(result().placings(0).name(), "Bo");
  EXPECT_EQ(result().placings(0).rating(), 1016);
  EXPECT_EQ(result().placings(1).rating_change(), -16);
  EXPECT_THAT(refusal(ada, surrender()), HasSubstr("is over"));
}

TEST_F(MatchRules, ARematchIsOnNewLandAndKeepsThoseWhoAreStillThere) {
  start();
  world.run(12);
  const State first = world.capture();
  world.must(attendance(bo, false));
  EXPECT_EQ(world.colony(2).player().computer(), "strong");
  world.must(by(ada, surrender()));
  EXPECT_EQ(result().ending(), v1::GameResult::ENDING_LAST_STANDING);
  EXPECT_EQ(result().placings(0).name(), "Bo");
  world.must(by(cy, rematch()));
  EXPECT_NE(world.capture().world.terrain, first.world.terrain);
  EXPECT_EQ(world.scent_tiles(), 2) << "only each nest's sight";
  EXPECT_EQ(world.colony_of(ada).ants(), 60U);
  EXPECT_EQ(world.roster().colony_with(bo), 0);
  world.must(by(ada, ready()));
  EXPECT_TRUE(world.survives_saving(120));
  ASSERT_EQ(world.roster().game.records().results_size(), 2);
  EXPECT_EQ(result().last_tick(), 132U);
  EXPECT_EQ(world.roster().game.records().ratings_size(), 3);
}

TEST_F(MatchRules, AMatchThatIsGivenUpAtOnceOrWonAgainstAYardstickIsNotRated) {
  world.must(by(ada, join("Azure")));
  EXPECT_NE(world.colony(2).name(), "Azure");
  for (const v1::Command& command :
       {ready(), surrender(), rematch(), set_computer(2, "idle"), ready()})
    world.must(by(ada, command));
  world.run(120);
  EXPECT_EQ(world.roster().game.records().results_size(), 2);
  EXPECT_EQ(world.roster().game.records().ratings_size(), 0);
}

TEST_F(MatchRules, PausesAreCountedAndOnlyTheirOwnerEndsThemEarly) {
  start();
  for (int pause = 0; pause < 3; pause++) {
    world.must(by(ada, pause_match()));
    EXPECT_EQ(phase(), v1::PHASE_PAUSED);
    EXPECT_THAT(refusal(bo, pause_match(true)), HasSubstr("only Ada"));
    world.must(by(pause == 0 ? 0 : ada, pause_match(true)));
  }
  EXPECT_THAT(refusal(ada, pause_match()), HasSubstr("no pauses left"));
  EXPECT_EQ(world.colony(2).player().pauses_left(), 3U);
}

TEST_F(MatchRules, ASaveWhoseGameMakesNoSenseIsRefused) {
  start();
  world.must(by(ada, standing(paint("food", {{64, 64}}))));
  using Head = v1::CheckpointHead;
  const std::vector<std::function<void(Head&)>> faults = {
      [](Head& head) { head.mutable_game()->clear_plans(); },
      [](Head& head) { head.mutable_game()->set_paused_by(99); },
      [](Head& head) { head.mutable_game()->clear_prize_groups(); },
      [](Head& head) { head.mutable_game()->mutable_prizes(0)->mutable_place()->set_x(-1); },
      [](Head& head) {
        head.mutable_colonies(0)->mutable_play()->mutable_absence()->add_rates()->set_mix(127);
      },
      [](Head& head) { head.mutable_game()->set_phase(v1::PHASE_OPEN); },
      [](Head& head) { head.mutable_game()->mutable_plans(0)->set_x(-1); },
      [](Head& head) { (*head.mutable_parameters())["nest.ants"] = 900'000; },
      [](Head& head) { head.mutable_colonies(0)->mutable_play()->set_computer("nobody"); },
      [](Head& head) {
        head.mutable_colonies(0)->mutable_play()->mutable_routes(0)->clear_stroke();
      }};
  for (const auto& fault : faults) {
    Parts parts = parts_of(world);
    fault(*parts[0].mutable_head());
    EXPECT_THROW(decoded(parts), DamagedError);
  }
}

TEST(Teams, TeamMatesKeepThePeaceShareSightAndWinTogether) {
  TestWorld world(arena(4, 2), {"match.length=60", "sight.distance=8"});
  world.must(ready());
  const Spot mate = {world.colony(2).player().start().x(), world.colony(2).player().start().y()};
  const Spot rival = {world.colony(3).player().start().x(), world.colony(3).player().start().y()};
  const auto sees = [&](Spot spot) {
    return world.world().sight_of(1)->sees(static_cast<int>(spot.x), static_cast<int>(spot.y));
  };
  EXPECT_TRUE(sees(mate));
  EXPECT_FALSE(sees(rival));
  EXPECT_TRUE(world.world().sight_of(1)->has(
      &Sight::explored, {static_cast<int>(rival.x) / BLOCK, static_cast<int>(rival.y) / BLOCK}));
  world.must(spawn("ant", mate, 50, 4, 1));
  world.run(45);
  EXPECT_EQ(world.total("deaths_ant_war") + world.total("loads_raided"), 0);
  world.must(spawn("ant", rival, 50, 4, 1));
  world.run(45);
  EXPECT_GT(world.total("loads_raided"), 0);
  for (const int colony : {1, 3, 4}) {
    EXPECT_EQ(world.phase(), v1::PHASE_PLAYING);
    world.must(by(world.roster().colonies.at(colony).id, surrender()));
  }
  std::vector<std::pair<int, int>> places;
  for (const v1::Placing& placing : world.roster().game.records().results(0).placings())
    places.emplace_back(placing.colony(), placing.place());
  EXPECT_THAT(places, testing::ElementsAre(std::pair(1, 1), std::pair(2, 1), std::pair(3, 3),
                                           std::pair(4, 3)));
}

TEST(Arena, EverySeatHasTheSameGroundAndFoodAroundIt) {
  for (int seats = 2; seats <= 8; seats++) {
    Scenario scenario = load_scenario("arena", {"match.seats=" + std::to_string(seats)});
    scenario.seed = seats;
    const Landscape land = lay_out(scenario);
    const Extent& extent = land.terrain.extent;
    std::vector<double> open;
    std::vector<double> food;
    for (const ColonyPlan& colony : land.colonies) {
      const NestPlan& nest = colony.nests.at(0);
      open.push_back(0);
      for (int cell = 0; cell < extent.width * extent.height; cell++) {
        const TilePlace at{cell % extent.width, cell / extent.width};
        if (land.terrain.is_open(at.x, at.y))
          open.back() += std::exp(-std::hypot(at.x + 0.5 - nest.x, at.y + 0.5 - nest.y) / 60);
      }
      food.push_back(0);
      for (const PilePlan& pile : land.piles) {
        EXPECT_TRUE(land.terrain.is_open(static_cast<int>(pile.x), static_cast<int>(pile.y)));
        food.back() += pile.regrowth / std::hypot(pile.x - nest.x, pile.y - nest.y);
      }
    }
    ASSERT_EQ(std::ssize(open), seats);
    EXPECT_LT(std::ranges::max(open) / std::ranges::min(open), 1.005) << seats;
    EXPECT_LT(std::ranges::max(food) / std::ranges::min(food), 1.0001) << seats;
  }
}

TEST(Arena, AMapGetsItsPrizeBetweenTheSeatsAndTheArenasPrices) {
  const std::string map =
      "[map]\ntext = \"\"\"\nrows 3\ncols 9\nplayers 2\nm %%%%%%%%%\nm %0.....1%\nm "
      "%%%%%%%%%\n\"\"\"\n";
  const Scenario scenario =
      parse_scenario(map, "strip.toml", {"match.seats=2", "match.prize_moves=0"});
  const Landscape land = lay_out(scenario);
  EXPECT_NEAR(land.piles.back().x, (land.colonies[0].nests[0].x + land.colonies[1].nests[0].x) / 2,
              1);
  EXPECT_EQ(scenario.settings.number("paint.cost"),
            load_scenario("arena").settings.number("paint.cost"));
  for (const auto& [setting, cause] : {std::pair("match.seats=3", "places for 2 colonies"),
                                       {"match.seats=1", "at least 2"},
                                       {"match.teams=3", "equal, rival teams"},
                                       {"frontier.open=true", "not both"}}) {
    const std::vector<std::string> overrides = {"match.seats=2", setting};
    EXPECT_THAT([&] { parse_scenario(map, "strip.toml", overrides); },
                testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  }

  TestWorld world(map, {"match.seats=2", "match.length=1"});
  const float first_start = world.colony(1).player().start().x();
  world.run(30);
  world.must(rematch());
  EXPECT_EQ(world.colony(2).player().start().x(), first_start) << "a rematch swaps the seats";
}

}  // namespace
}  // namespace formicary::test
