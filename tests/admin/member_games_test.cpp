// Members' matches and sandboxes: their caps and their lives, the ladder, replays and spectators.
#include <thread>

#include "store/backup.hpp"
#include "tests/support/membership.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;

class MembersGames : public Membership {
 protected:
  /// As the time passes with nobody there.
  void await_removal(const std::string& world, Clock::duration time) {
    ASSERT_TRUE(eventually([&] {
      skipped = skipped.load() + time;
      return !data.members_games().has_world(world);
    }));
  }
};

TEST_F(MembersGames, OnePastACapIsRefusedUntilAnotherIsClosed) {
  const std::string first = ada->start(new_match());
  ada->start(new_match());
  EXPECT_THAT(ada->ask(new_match()).outcome().reason(),
              HasSubstr("a member may have 2 matches at a time"));
  bo->start(new_match());
  bo->start(new_match());
  Visitor cy(link, "Cy");
  EXPECT_THAT(cy.ask(new_match()).outcome().reason(),
              HasSubstr("the host allows 4 matches at a time"));
  EXPECT_EQ(ada->ask(closing(first)).outcome().reason(), "");
  admin({"delete", cy.start(new_match())});
  EXPECT_EQ(data.members_games().world_names().size(), 3);
  EXPECT_THAT(names_in(data.members_games().path() / "locks"), testing::SizeIs(3));
}

TEST_F(MembersGames, AMatchThatIsOverMakesWayForAnotherAndCannotBeRevivedPastTheCap) {
  ada->start(new_match());
  const std::string done = ada->start(new_match("easy"));
  {
    TestClient player = ada->play(done);
    player.ask(ready());
    ASSERT_EQ(player.ask(surrender()).reason(), "");
  }
  ASSERT_TRUE(eventually([&] {
    const WorldStatus status = worlds.find(done)->status();
    return status.viewers == 0 && status.game == v1::PHASE_OVER;
  }));
  ada->start(new_match());
  EXPECT_EQ(worlds.find(done), nullptr);
  EXPECT_EQ(ada->ladder().results_size(), 1);
}

TEST_F(MembersGames, AGodCannotPlayUnderAnothersName) {
  admin({"create", "cup", "duel"});
  const TestClient god(parse_address(admin({"invite", "cup", "god"})), everything, "", "Cy");
  Client player(at("/worlds/cup"), "", god.token(), true);
  player.send(join("Ada"));
  ASSERT_TRUE(eventually([&] {
    player.update();
    return player.colony() != 0;
  }));
  EXPECT_EQ(player.mirror()->colony(player.colony())->name(), "Cy");
}

TEST_F(MembersGames, AWrongOrderNamesItsFaultAndLeavesNothing) {
  const std::vector<std::pair<std::function<void(v1::NewGame&)>, const char*>> faults = {
      {[](v1::NewGame& order) { order.set_map("../../scenario.toml"); }, "offers no map"},
      {[](v1::NewGame& order) { order.set_seats(9); }, "seats"},
      {[](v1::NewGame& order) { order.set_teams(3); }, "teams"},
      {[](v1::NewGame& order) { order.set_length_seconds(5); }, "length"},
      {[](v1::NewGame& order) { order.set_computer("hrad"); }, "did you mean"}};
  for (std::size_t index = 0; index < faults.size(); index++) {
    v1::DoorRequest request = new_match();
    faults[index].first(*request.mutable_start());
    EXPECT_THAT((index % 2 == 0 ? ada : bo)->ask(request).outcome().reason(),
                HasSubstr(faults[index].second));
  }
  EXPECT_THAT(data.members_games().world_names(), testing::IsEmpty());
}

TEST_F(MembersGames, AnUnlistedMatchTakesItsLinkAndASandboxIsItsOwnersAlone) {
  v1::DoorRequest request = new_match();
  request.mutable_start()->set_is_listed(false);
  request.mutable_start()->set_seats(4);
  request.mutable_start()->set_teams(2);
  const std::string match = ada->start(request);
  const std::string sandbox = ada->start(new_sandbox());
  EXPECT_THAT(ada->worlds(), testing::IsSupersetOf({match, sandbox}));
  EXPECT_THAT(bo->worlds(), testing::ElementsAre("first", "second"));
  const TestClient friend_of_hers = bo->play(match);
  EXPECT_EQ(friend_of_hers.mirror()->parameter("match.teams"), 2);
  EXPECT_TRUE(eventually([&] { return bo->card(match).free_seats() == 3; }));
  EXPECT_THAT(bo->worlds(), Contains(match));

  TestClient god = ada->visit("/worlds/" + sandbox);
  EXPECT_EQ(god.identity().role(), v1::ROLE_GOD);
  v1::Control haste;
  haste.set_speed(16);
  EXPECT_THAT(god.ask(haste).reason(), HasSubstr("at most 4"));
  EXPECT_THAT(god.ask(step(3000)).reason(), HasSubstr("one step at a time"));
  EXPECT_EQ(god.ask(pause(true)).reason(), "");
  EXPECT_THAT(admin({"log"}), testing::Not(HasSubstr("paused")))
      << "or a member could flood the log";
  EXPECT_THAT(refusal_of(at("/worlds/" + sandbox), bo->token()), HasSubstr("owner's alone"));
  EXPECT_EQ(bo->card(sandbox).name(), "");
  EXPECT_THAT(ada->ask(new_sandbox()).outcome().reason(), HasSubstr("have a sandbox already"));
  EXPECT_THAT(bo->ask(new_sandbox()).outcome().reason(), HasSubstr("allows 1 sandboxes"));

  const DataFolder backup(back_up(data, {folder.path("backups")}).path);
  EXPECT_THAT(backup.members_games().world_names(), testing::UnorderedElementsAre(match, sandbox));
  admin({"remove", "Ada"});
  EXPECT_TRUE(eventually([&] { return !worlds.find(sandbox); }));
}

TEST_F(MembersGames, AnAbandonedMatchRestsAndIsThenPlayedOutAndRemoved) {
  const std::string lobby = bo->start(new_match());
  const std::string match = ada->start(new_match("hard"));
  ada->play(match).ask(ready());
  ASSERT_THAT(ada->ask(closing(match)).outcome().reason(), HasSubstr("surrender"));
  ASSERT_TRUE(eventually([&] { return worlds.find(match)->status().is_paused; }));
  admin({"speed", match, "4"});
  await_removal(lobby, 10s);
  EXPECT_TRUE(worlds.find(match)->status().is_paused);
  skipped = skipped.load() + 1h;
  ASSERT_TRUE(eventually([&] { return !worlds.find(match)->status().is_paused; }));
  run(match, 1800);
  await_removal(match, 1s);
  EXPECT_EQ(ada->profile("Ada").rating().matches(), 1);
}

TEST_F(MembersGames, TheLadderCountsEachMatchOnceAndOutlastsItsWorld) {
  admin({"create", "cup", "duel", "--set", "match.length=60"});
  play_a_rated_match("cup");
  const std::string match = ada->start(new_match());
  play_a_rated_match(match);
  admin({"stop", "cup"});
  must_run(data.path(), {"world", "export", "cup", folder.path("cup.formicary")});
  must_run(data.path(), {"world", "import", "copy", folder.path("cup.formicary")});
  must_run(data.path(), {"world", "restore", "cup", "--without-journal"});
  for (const char* world : {"cup", "copy"}) {
    admin({"start", world});
    admin({"checkpoint", world});
    admin({"delete", world});
  }
  await_removal(match, 1s);

  const v1::Ladder ladder = bo->ladder();
  ASSERT_EQ(ladder.results_size(), 2);
  EXPECT_EQ(ladder.ratings(0).name(), "Ada");
  EXPECT_EQ(ladder.ratings(0).rating(), 1031) << "16 against an equal, and then 15";
  EXPECT_EQ(ladder.ratings(1).rating(), 969);
  const v1::Profile profile = bo->profile("Ada");
  ASSERT_EQ(profile.history_size(), 2);
  EXPECT_EQ(profile.history(0).rating(), 1016);
  EXPECT_EQ(profile.rating().wins(), 2);
  EXPECT_EQ(bo->profile("nobody'; DROP TABLE results").results_size(), 0);
  EXPECT_EQ(bo->visit("/replays/1").mirror()->pace().replay().last_tick(),
            ladder.results(1).result().last_tick());

  const DataFolder backup(back_up(data, {folder.path("backups")}).path);
  EXPECT_TRUE(Ladder(backup, 1 << 30).top().SerializeAsString() == ladder.SerializeAsString());
}

TEST_F(MembersGames, ANewLadderTakesOverTheRatingsAndReplaysOfTheWorlds) {
  for (const char* world : {"cup", "shield"}) {
    admin({"create", world, "duel", "--set", "match.length=60"});
    play_a_rated_match(world);
  }
  const DataFolder older(back_up(data, {folder.path("backups")}).path);
  fs::remove(older.path() / "ladder.sqlite");
  fs::remove_all(older.replays_path());
  Ladder ladder(older, 1 << 30);
  for (int start = 0; start < 2; start++) {
    EXPECT_THAT(ladder.carry_over(), testing::IsEmpty());
    ladder.collect(older.world("cup"),
                   [](const v1::KeptResult&) { ADD_FAILURE() << "counted twice"; });
    EXPECT_EQ(ladder.top().ratings(0).rating(), 1032);
    EXPECT_EQ(ladder.top().ratings(0).matches(), 2);
    EXPECT_TRUE(ladder.top().results(1).has_replay());
  }
}

TEST_F(MembersGames, EachSpectatorHasAReplayOfTheirOwnAndCanSeeItThroughASidesFog) {
  play_a_rated_match(ada->start(new_match()));
  TestClient hers = ada->visit("/replays/1");
  TestClient his = bo->visit("/replays/1");
  v1::Control seek;
  seek.set_seek(100);
  for (TestClient* spectator : {&hers, &his}) {
    spectator->ask(pause(true));
    ASSERT_EQ(spectator->ask(seek).reason(), "");
    seek.set_seek(150);
  }
  hers.await([&] {
    return hers.mirror()->tick() == 100 && !hers.mirror()->pace().replay().has_seeking();
  });
  his.await([&] { return his.mirror()->tick() == 150; });
  const auto nests_seen = [&] {
    return std::ranges::count_if(hers.mirror()->sites(),
                                 [](const auto& site) { return site.second.colony() != 0; });
  };
  hers.await([&] { return nests_seen() == 2; });
  v1::View view = view_of({0, 0, 256, 256});
  view.set_side(2);
  hers.look_at(view);
  hers.await([&] { return nests_seen() == 1; });
  EXPECT_EQ(hers.mirror()->colony(1)->ants(), 0);
  EXPECT_THAT(hers.ask(surrender()).reason(), HasSubstr("replay"));

  const TestClient second = ada->visit("/replays/1");
  EXPECT_THAT(refusal_of(at("/replays/1"), ada->token()), HasSubstr("2 replays open"));
  EXPECT_THAT(refusal_of(at("/replays/1"), bo->token()), HasSubstr("allows 3"));
}

TEST_F(MembersGames, ASpectatorStaysBehindByTheClockAndInPlayUntilEveryPlayerAllowsALiveView) {
  constexpr int delay_ticks = 60;
  const std::string match = ada->start(new_match());
  const std::string path = "/worlds/" + match + "/watch";
  Visitor cy(link, "Cy");
  TestClient first = ada->play(match);
  TestClient second = bo->play(match);
  admin({"pause", match});
  first.ask(ready());
  second.ask(ready());
  ASSERT_TRUE(
      eventually([&] { return cy.card(match).watching() == v1::WorldCard::WATCHING_DELAYED; }));
  EXPECT_THAT(refusal_of(at(path), cy.token()), HasSubstr("will be shown in"));

  // Each run takes far less time than the delay, so it is the clock that holds the spectator back.
  Clock::time_point began = Clock::now();
  run(match, 450);
  ASSERT_TRUE(eventually([&] {
    std::this_thread::sleep_for(200ms);
    return refusal_of(at(path), cy.token()).empty();
  }));
  EXPECT_GE(Clock::now() - began, showing_options.delay);
  EXPECT_THAT(refusal_of(at(path), ada->token()), HasSubstr("you have a seat"));
  TestClient spectator = cy.visit(path);
  EXPECT_EQ(spectator.ask(pause(true)).status(), v1::Outcome::STATUS_FORBIDDEN);
  began = Clock::now();
  run(match, 1200);
  spectator.await([&] { return spectator.mirror()->tick() > 450; });
  EXPECT_GE(Clock::now() - began, showing_options.delay);

  // However long the match stands still, the spectator does not reach it.
  admin({"step", match, "1"});
  ASSERT_TRUE(eventually([&] { return worlds.find(match)->status().tick == 1651; }));
  v1::Request chart;
  chart.set_history(100);
  const std::uint64_t key = spectator.send(chart);
  v1::History history;
  ASSERT_TRUE(eventually([&] {
    for (const v1::Result& result : spectator.update().results)
      history = result.key() == key ? result.history() : history;
    return !history.samples().empty();
  }));
  spectator.catch_up();
  EXPECT_LE(history.samples().rbegin()->tick(), spectator.mirror()->tick());
  spectator.await(
      [&] { return spectator.mirror()->pace().paused() && spectator.mirror()->tick() > 1500; });
  EXPECT_EQ(spectator.mirror()->tick(), 1651 - delay_ticks);

  ada->ask(live_view(match, true));
  EXPECT_EQ(cy.card(match).watching(), v1::WorldCard::WATCHING_DELAYED);
  bo->ask(live_view(match, true));
  EXPECT_THAT(spectator.ending(), HasSubstr("allowed a live view"));
  TestClient live = cy.visit(path);
  live.await([&] { return live.mirror()->tick() == 1651; });
  bo->ask(live_view(match, false));
  EXPECT_THAT(live.ending(), HasSubstr("ended the live view"));
  EXPECT_LE(cy.visit(path).mirror()->tick(), 1651 - delay_ticks);
}

}  // namespace
}  // namespace formicary::test
