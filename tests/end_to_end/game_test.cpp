// Matches and open worlds on a real server, and `formicary match`.
#include <boost/json/parse.hpp>

#include "common/text.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr Area island{0, 0, 192, 192};

class HostedGame : public Hosting {
 protected:
  void host(const std::string& world, const std::string& settings) {
    options = {"--world", "main=" + world, "--set", settings};
    serve(options);
    options.insert(options.end(), {"--listen", server->at().authority()});
  }
  TestClient player(const std::string& name) const {
    return {parse_address(std::string(trimmed(must({"admin", "invite", "main", "player"})))),
            island, "", name};
  }
  static const v1::Game& game(const Client& client) { return client.mirror()->statistics().game(); }
  static void await_phase(TestClient& client, v1::Phase phase) {
    client.await([&] { return client.mirror() != nullptr && game(client).phase() == phase; });
  }
  boost::json::value results() const {
    return boost::json::parse(must({"world", "results", "main", "--json"}));
  }

  std::vector<std::string> options;
};

TEST_F(HostedGame, TwoPlayersFinishAMatchThroughACrashAndItsWinnerAndReplayAreKept) {
  host("duel", "match.length=60,match.prize_moves=0,food.piles=0");
  must({"admin", "speed", "main", "8"});
  TestClient ada = player("Ada");
  TestClient bo = player("Bo");
  ASSERT_EQ(ada.ask(join("not her name")).colony(), 1U);
  ASSERT_EQ(bo.ask(join("")).colony(), 2U);
  for (TestClient* client : {&ada, &bo}) ASSERT_EQ(client->ask(ready()).reason(), "");
  await_phase(ada, v1::PHASE_PLAYING);
  const v1::Point nest = ada.mirror()->household().nests(0).place();
  ASSERT_EQ(ada.ask(standing(paint("food", {{nest.x(), nest.y()}, {96, 96}}))).reason(), "");
  ASSERT_EQ(ada.ask(set_rates(600, 0)).reason(), "");
  EXPECT_THAT(bo.ask(set_rates(0, 0, 1)).reason(), HasSubstr("not your colony"));
  ASSERT_EQ(bo.ask(set_rates(0, 0, 2)).reason(), "");
  ada.await([&] { return ada.mirror()->tick() > 300; });
  EXPECT_GT(ada.mirror()->colony(2)->score().total(), 0U);
  EXPECT_EQ(ada.mirror()->colony(2)->ants() + ada.mirror()->colony(2)->score().ants(), 0U);

  server->terminate(SIGKILL);
  serve(options);
  for (TestClient* client : {&ada, &bo}) client->reconnect();
  for (TestClient* client : {&ada, &bo}) await_phase(*client, v1::PHASE_OVER);
  EXPECT_EQ(ada.mirror()->household().routes_size(), 1);
  EXPECT_EQ(game(bo).last_result().placings(0).name(), "Ada");
  bo.await([&] { return bo.mirror()->colony(1)->ants() > 0; });  // the fog has lifted

  ASSERT_EQ(bo.ask(rematch()).reason(), "");
  await_phase(ada, v1::PHASE_LOBBY);
  EXPECT_EQ(ada.mirror()->colony(2)->ants(), 0U);
  stop();
  const boost::json::value stored = results();
  EXPECT_EQ(stored.at_pointer("/results/0/placings/0/name"), "Ada");
  EXPECT_EQ(stored.at_pointer("/ratings/0/rating"), 1016);
  must({"world", "verify", "main", "--all"});

  const std::string backup(trimmed(must({"world", "backup", "--to", folder.path("backups")})));
  must_run(backup, {"world", "export", "main", folder.path("one.formicary"), "--match", "1"});
  must({"world", "import", "replayed", folder.path("one.formicary")});
  EXPECT_THAT(must({"world", "verify", "replayed", "--all"}), HasSubstr("From tick 0 to 1800"));
  EXPECT_THAT(run({"world", "replay", "main", "--match", "2"}).errors,
              HasSubstr("no replay of match 2"));
}

TEST_F(HostedGame, ADamagedStartCostsNeitherTheWorldNorTheReplay) {
  host("duel", "match.length=1");
  flip_a_bit(start_path(folder_of()), 100);
  TestClient god = connect();
  god.ask(ready());
  await_phase(god, v1::PHASE_OVER);
  stop();
  EXPECT_EQ(results().at_pointer("/results/0/has_replay"), true);
}

TEST_F(HostedGame, AnImportedOpenWorldsColoniesCanBeGivenBackToTheirPlayers) {
  host("frontier",
       "world.width=256,world.height=256,layout.colonies=4,frontier.computers=1,species.prey.count="
       "0");
  TestClient ada = player("Ada");
  const std::uint32_t colony = ada.ask(join("")).colony();
  must({"world", "export", "main", folder.path("open.formicary")});
  must({"world", "import", "copy", folder.path("open.formicary")});
  must({"admin", "start", "copy"});
  must({"admin", "grant", "copy", "Ada", "player", "--colony", std::to_string(colony)});
  EXPECT_EQ(TestClient(server->at("copy"), island, ada.token()).colony(), static_cast<int>(colony));
}

TEST_F(HostedGame, AComputerTakesTheEmptySeatAndStandsInForWhoeverDropsOut) {
  host("duel", "game.grace=0.2,match.pause_length=0.3");
  TestClient god = connect();
  std::string token;
  {
    TestClient ada = player("Ada");
    token = ada.token();
    ada.ask(join(""));
    ada.ask(ready());
    god.await([&] { return god.mirror()->colony(2)->ants() > 60; });
    EXPECT_THAT(must({"admin", "log", "main", "--computers"}), HasSubstr("computer (easy)"));
    EXPECT_THAT(must({"admin", "log", "main", "--computers"}), Not(HasSubstr("for colony 1")));
    ASSERT_EQ(ada.ask(pause_match()).reason(), "");
    ada.await([&] { return ada.mirror()->colony(1)->player().pauses_left() == 2; });
    await_phase(ada, v1::PHASE_PLAYING);
  }
  EXPECT_TRUE(eventually([&] {
    return must({"admin", "log", "main", "--computers"}).find("for colony 1") != std::string::npos;
  }));
  TestClient ada(server->at(), island, token);
  ada.await([&] { return !ada.mirror()->household().news().empty(); });
  EXPECT_EQ(ada.mirror()->colony(1)->player().computer(), "");
}

TEST_F(HostedGame, LockstepWaitsForItsPlayersAndNotForTheClock) {
  host("duel", "game.lockstep=true,game.patience=3600,match.length=60");
  TestClient ada = player("Ada");
  ada.ask(join(""));
  ada.ask(ready());
  for (std::uint64_t turn = 0; turn < 1800; turn += 60) {
    ada.await(
        [&] { return ada.mirror()->pace().has_turn() && ada.mirror()->pace().turn() >= turn; });
    if (turn == 120) ada.catch_up();
    ASSERT_EQ(ada.mirror()->tick(), turn);
    ada.end_turn(turn);
  }
  await_phase(ada, v1::PHASE_OVER);
}

TEST_F(HostedGame, AnAdminCanPlayInAnOpenWorldUnderFogAndStrangersCannotWatch) {
  host("frontier",
       "world.width=256,world.height=256,layout.colonies=4,frontier.computers=1,species.prey.count="
       "9");
  Client stranger(server->at(), "");
  Client playing(server->at(), "", server->token(), true);
  playing.send(join("Ada"));
  v1::Request request;
  request.set_history(10);
  std::optional<v1::History> history;
  ASSERT_TRUE(eventually([&] {
    stranger.update();
    for (const v1::Result& result : playing.update().results) {
      if (result.has_history()) {
        history = result.history();
      } else {
        playing.send(request);
      }
    }
    return history && playing.colony() != 0 && stranger.failure();
  }));
  EXPECT_THAT(stranger.failure().value_or(""), HasSubstr("needs an invitation"));
  EXPECT_EQ(playing.mirror()->colony(playing.colony())->name(), "Ada");
  const v1::Sample first = history.value_or(v1::History()).samples().at(0);
  EXPECT_THAT(first.ants(), testing::Each(0));
  EXPECT_THAT(first.scores(), testing::Contains(250));
  EXPECT_THAT(must({"admin", "worlds"}), HasSubstr("open"));
}

TEST_F(HostedGame, MatchPlaysTheSameEveryTimeAndPlayingBeatsIdling) {
  const std::vector<std::string> arguments = {"match",     "strong", "idle",
                                              "--matches", "2",      "--json"};
  const std::string report = must(arguments);
  EXPECT_EQ(boost::json::parse(report).at_pointer("/players/0/wins"), 2);
  EXPECT_EQ(must(arguments), report);
  const Ending wrong = run({"match", "strong", "idel"});
  EXPECT_EQ(wrong.status, 2);
  EXPECT_THAT(wrong.errors, HasSubstr("did you mean \"idle\""));
  EXPECT_THAT(run({"match", "run:false", "idle"}).errors,
              HasSubstr("forfeits match 1: it exited with status 1 before the start"));
}

}  // namespace
}  // namespace formicary::test
