// Worlds that have run for long, been flooded with orders, or been put back.
#include <fmt/format.h>

#include <bit>
#include <boost/json/parse.hpp>
#include <fstream>
#include <thread>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

class KeepingOld : public Hosting {
 protected:
  void host(std::vector<std::string> options = {}) {
    options.emplace_back("--paused");
    serve(options);
  }

  /// For a stopped world: refused orders from long ago, before its last checkpoint.
  void lengthen_journal(std::uint64_t orders, std::size_t bytes_each) const {
    const Past stored = past();
    Journal journal(folder_of(), Database::Access::write);
    v1::Entry entry;
    entry.set_who("Ada");
    entry.set_time_ms(1);
    entry.set_client(std::string(32, 'c'));
    *entry.mutable_command() = paint(std::string(bytes_each, 'x'), {{9, 9}});
    entry.mutable_outcome()->set_status(v1::Outcome::STATUS_INVALID);
    entry.mutable_outcome()->set_tick(stored.record.tick());
    journal.transact([&] {
      for (std::uint64_t count = 1; count <= orders; count++) {
        entry.set_sequence(stored.last_sequence() + count);
        entry.set_key(entry.sequence());
        journal.add(entry);
      }
    });
  }

  /// The same for so many times ten seconds of history, thinned by age as a server does.
  void lengthen_history(std::uint64_t rows) const {
    Journal journal(folder_of(), Database::Access::write);
    v1::Moment moment = journal.moment_from(0).value_or(v1::Moment());
    journal.transact([&] {
      for (std::uint64_t row = 1; row <= rows; row++) {
        if (row % std::bit_ceil((rows - row) / 1024 + 1) != 0) continue;
        moment.mutable_stamp()->set_tick(row * moment_ticks);
        journal.add(moment);
      }
    });
  }

  double peak_megabytes() const {
    std::ifstream status(fmt::format("/proc/{}/status", server->id()));
    for (std::string word; status >> word && word != "VmHWM:";) continue;
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes * 1024 / 1e6;
  }

  static v1::Request chart(std::uint32_t samples) {
    v1::Request request;
    request.set_history(samples);
    return request;
  }

  /// Returns what each step has added to the most memory that a young world's server takes.
  std::map<std::string, double> megabytes_added(std::uint64_t orders, std::size_t bytes_each,
                                                std::uint64_t rows) {
    const std::vector<std::string> roomy = {"--disk-budget", "8GiB"};
    host(roomy);
    host(roomy);
    connect().advance(5);
    const double young = peak_megabytes();
    stop();
    lengthen_journal(orders, bytes_each);
    host(roomy);
    connect().advance(5);
    stop();
    lengthen_history(rows);
    std::map<std::string, double> added;
    host(roomy);
    added["1 start"] = peak_megabytes() - young;
    EXPECT_EQ(connect().ask(chart(512)).reason(), "");
    added["2 chart"] = peak_megabytes() - young;
    host({"--disk-budget", "8GiB", "--backup-to", folder.path("backups"), "--backup-every", "1s"});
    server->await_log("(backed up to)");
    added["3 backup"] = peak_megabytes() - young;
    host(roomy);
    must({"admin", "rewind", "main", "--tick", "7"});
    added["4 rewind"] = peak_megabytes() - young;
    EXPECT_EQ(past().last_sequence(), orders);
    return added;
  }

  /// Strangers keep asking for charts while a god gives orders. Returns how many of those were not
  /// done.
  int orders_refused_beside(int strangers, int orders) {
    std::vector<std::unique_ptr<Client>> crowd;
    crowd.reserve(strangers);
    for (int count = 0; count < strangers; count++)
      crowd.push_back(std::make_unique<Client>(server->at(), "stranger"));
    for (const auto& stranger : crowd) {
      EXPECT_TRUE(eventually([&] {
        stranger->update();
        return stranger->mirror() != nullptr;
      }));
    }
    TestClient god = connect();
    int refused = 0;
    for (int order = 0; order < orders; order++) {
      for (const auto& stranger : crowd) {
        for (std::uint32_t count = 0; count < 8; count++) stranger->send(chart(512 - count));
        stranger->update();
      }
      refused += god.ask(drop_food({90, 90}, 1)).status() == v1::Outcome::STATUS_APPLIED ? 0 : 1;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    EXPECT_EQ(god.ask(chart(512)).reason(), "");
    return refused;
  }
};

TEST_F(KeepingOld, ALongJournalTakesNoMemory) {
  for (const auto& [step, megabytes] : megabytes_added(30'000, 1400, 1000))
    EXPECT_LT(megabytes, 25) << step;
}

TEST_F(KeepingOld, StrangersAskingForChartsGetNoOrderRefused) {
  host();
  lengthen_history(365 * 8640);
  EXPECT_EQ(orders_refused_beside(160, 5), 0);
}

TEST_F(KeepingOld, AFloodOfOrdersCostsNoCheckpoint) {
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
              testing::ContainsRegex("nearest are --tick 10, .* --tick 20"));
  must({"world", "restore", "main", "--from", backup, "--tick", "10"});
  host();
  TestClient god = connect();
  EXPECT_EQ(god.mirror()->tick(), 10U);
  god.ask(drop_food({90, 90}, 7));
  server->terminate(SIGKILL);
  host();
  EXPECT_EQ(connect().total("energy_gifts"), 7);
}

TEST_F(KeepingOld, AResetKeepsResultsRatingsAndReplays) {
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

TEST_F(KeepingOld, WhatRewindsReplaceCountsAgainstTheBudgetAndTheLastCanBeUndone) {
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

TEST_F(KeepingOld, ADamagedOldCommandCostsNoBackup) {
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

TEST_F(KeepingOld, AStoppedWorldStaysStoppedUntilItIsStarted) {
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

class MeasureOldWorld : public KeepingOld {};

TEST_F(MeasureOldWorld, MemoryWithFourMillionCommandsAndAYearOfHistory) {
  for (const auto& [step, megabytes] : megabytes_added(4'000'000, 20, 365 * 8640)) {
    fmt::print("{}: {:+.1f} MB\n", step, megabytes);
    EXPECT_LT(megabytes, 50) << step;
  }
  stop();
  lengthen_history(365 * 8640);
  host({"--disk-budget", "8GiB"});
  EXPECT_EQ(orders_refused_beside(300, 200), 0);
}

}  // namespace
}  // namespace formicary::test
