// Worlds that have run for long, been flooded with orders, or been put back.
#include <boost/json/parse.hpp>

#include "common/text.hpp"
#include "tests/support/old_world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

TEST_F(OldWorld, ALongJournalTakesNoMemory) {
  for (const auto& [step, megabytes] : megabytes_added(30'000, 1400, 1000))
    EXPECT_LT(megabytes, 25) << step;
}

TEST_F(OldWorld, StrangersAskingForChartsGetNoOrderRefused) {
  host();
  lengthen_history(365 * 8640);
  EXPECT_EQ(orders_refused_beside(160, 5), 0);
}

TEST_F(OldWorld, AFloodOfOrdersCostsNoCheckpoint) {
  host();
  for (int gift = 0; gift < 2; gift++) {
    connect().advance(10);
    must({"admin", "checkpoint", "main"});
    connect().ask(drop_food({90, 90}, 1));
  }
  stop();
  lengthen_journal(4000, 1400);
  host({"--disk-budget", "2MiB"});
  for (int round = 0; round < 2; round++) {
    connect().advance(10);
    must({"admin", "checkpoint", "main"});
  }
  stop();
  EXPECT_LE(bytes_under(folder_of()), 2U << 20U);
  must({"world", "verify", "main", "--all"});
  const std::string backup(trimmed(must({"world", "backup", "--to", folder.path("backups")})));
  EXPECT_THAT(run({"world", "restore", "main", "--tick", "15"}).errors,
              testing::ContainsRegex("nearest are tick 10, .* tick 20"));
  must({"world", "restore", "main", "--from", backup, "--tick", "10"});
  host();
  TestClient god = connect();
  EXPECT_EQ(god.mirror()->tick(), 10U);
  god.ask(drop_food({90, 90}, 7));
  server->terminate(SIGKILL);
  host();
  EXPECT_EQ(connect().total("energy_gifts"), 7);
}

TEST_F(OldWorld, AResetKeepsResultsRatingsAndReplays) {
  host({"--world", "main=duel", "--set", "match.length=1"});
  const auto play = [&](std::size_t number) {
    connect().ask(step(30));
    ASSERT_TRUE(eventually([&] { return past().replays.size() == number; }, 20));
  };
  const auto results = [&] {
    return boost::json::parse(must({"world", "results", "main", "--json"}));
  };
  play(1);
  const boost::json::value before = results();
  must({"admin", "reset", "main"});
  ASSERT_EQ(results(), before);
  play(2);
  EXPECT_EQ(results().at_pointer("/results/1/number"), 2);
  must({"admin", "rewind", "main", "--tick", "5"});
  EXPECT_EQ(results(), before);
  must({"world", "verify", "main", "--all"});
}

TEST_F(OldWorld, WhatRewindsReplaceCountsAgainstTheBudgetAndTheLastCanBeUndone) {
  host({"--disk-budget", "1MiB", "--set", "species.prey.count=2000"});
  const auto kept_in = [&](const std::string& report) {
    const std::size_t start = report.find(data);
    return report.substr(start, report.find('Z', report.find("/replaced/")) + 1 - start);
  };
  std::vector<std::string> kept = {kept_in(must({"admin", "delete", "main"}))};
  must({"admin", "create", "main", scenario, "--set", "species.prey.count=2000"});
  for (int round = 0; round < 4; round++) {
    TestClient god = connect();
    v1::Control save;
    save.set_checkpoint(true);
    for (int saves = 0; saves < 4; saves++) {
      god.advance(2);
      god.ask(save);
    }
    kept.push_back(kept_in(must({"admin", "rewind", "main", "--tick", "1"})));
  }
  stop();
  EXPECT_FALSE(fs::exists(kept[2]));
  EXPECT_TRUE(fs::exists(kept[0])) << "the deleted world";
  EXPECT_TRUE(fs::exists(kept[1])) << "as it was before the first try";
  EXPECT_THAT(must({"world", "restore", "main", "--from", kept.back()}),
              HasSubstr("back at tick 9"));
}

TEST_F(OldWorld, ADamagedOldCommandCostsNoBackup) {
  host();
  for (int gift = 0; gift < 3; gift++) connect().ask(drop_food({90, 90}, 1));
  stop();
  constexpr std::array<const char*, 1> one_version = {""};
  Database(folder_of() / "world.sqlite", Database::Access::write, one_version)
      .run("UPDATE commands SET command = x'ffffff' WHERE sequence = 2");
  const Ending backup = run({"world", "backup", "--to", folder.path("backups")});
  EXPECT_THAT(backup.errors, HasSubstr("world.sqlite"));
  data = trimmed(backup.output);
  host();
  EXPECT_EQ(connect().total("energy_gifts"), 3);
}

TEST_F(OldWorld, AStoppedWorldStaysStoppedUntilItIsStarted) {
  const std::vector<std::string> both = {"--world", "other=" + scenario, "--world",
                                         "main=" + scenario};
  host(both);
  await_status("/healthz", 200);
  must({"admin", "stop", "main"});
  data = trimmed(must({"world", "backup", "--to", folder.path("backups")}));
  host(both);
  await_status("/healthz", 200);
  EXPECT_TRUE(server->world("main").is_null());
  must({"admin", "start", "main"});
  host(both);
  await_status("/healthz", 200);
  EXPECT_EQ(server->world("main").at("state"), "paused");
}

}  // namespace
}  // namespace formicary::test
