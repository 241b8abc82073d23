// Stopping, killing and starving real servers, and seeing what their worlds come back as.
#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <random>
#include <thread>

#include "common/files.hpp"
#include "common/limits.hpp"
#include "game/rules_version.hpp"
#include "store/journal.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

v1::Command gift(float energy) { return drop_food({90, 90}, energy); }

class Recovery : public Hosting {
 protected:
  /// Leaves a paused world at tick 350, with checkpoints at 0, 20 and 40 and a gift of 1 before
  /// each of the last two and at the end.
  void play_and_kill() {
    serve({"--paused"});
    TestClient viewer = connect();
    for (int round = 0; round < 2; round++) {
      viewer.ask(gift(1));
      viewer.advance(20);
      must({"admin", "checkpoint", "main"});
    }
    viewer.advance(310);
    viewer.ask(gift(1));
    server->terminate(SIGKILL);
  }

  void expect_as_it_was_left() {
    const TestClient viewer = connect();
    EXPECT_EQ(viewer.mirror()->tick(), 350U);
    EXPECT_EQ(viewer.total("energy_gifts"), 3);
  }

  void expect_refusal(const std::string& cause) {
    const auto before = contents_of(folder_of());
    Process refused(serve_with());
    EXPECT_EQ(refused.wait(), 1);
    EXPECT_THAT(refused.errors(), HasSubstr(cause));
    EXPECT_TRUE(contents_of(folder_of()) == before) << cause;
  }

  void kill_at_random(int kills);
};

void Recovery::kill_at_random(int kills) {
  std::mt19937 random(2687);  // NOLINT(cert-msc51-cpp): the same waits every time
  // Every command leaves a pile.
  const std::string address =
      serve({"--set", "limits.piles=" + std::to_string(8192 + 100 * kills)}).at().authority();
  const std::vector<std::string> options = {"--checkpoint-every", "0.3s", "--disk-budget", "4M",
                                            "--listen",           address};
  serve(options);
  TestClient viewer = connect();
  std::map<std::uint64_t, int> unanswered;
  double acknowledged = 0;
  int commands = 0;
  const auto take_results = [&] {
    for (const v1::Result& result : viewer.update().results) {
      ASSERT_EQ(result.outcome().reason(), "");
      acknowledged += unanswered.extract(result.key()).mapped();
    }
  };
  std::int64_t most_ticks_lost = 0;
  int in_a_checkpoint = 0;
  int retried = 0;
  for (int kill = 0; kill < kills; kill++) {
    // Every fourth has no commands for a while, so that only the tick reached is journalled.
    const bool is_quiet = kill % 4 == 3;
    set_fault("checkpoints-wait", kill % 2 == 1);
    const auto end = std::chrono::steady_clock::now() + 1ms * (random() % (is_quiet ? 3000 : 900));
    while (std::chrono::steady_clock::now() < end) {
      std::this_thread::sleep_for(1us * (random() % 8000));
      take_results();
      if (is_quiet || unanswered.size() >= 32) continue;
      const int energy = 1 + static_cast<int>(random() % 1000);
      unanswered[viewer.send(gift(static_cast<float>(energy)))] = energy;
      commands++;
    }
    std::this_thread::sleep_for(1us * (random() % 2000));
    server->terminate(SIGKILL);
    ASSERT_TRUE(eventually([&] {
      take_results();
      return viewer.failure().has_value();
    }));
    const auto seen = static_cast<std::int64_t>(viewer.mirror()->tick());
    in_a_checkpoint += is_writing_a_checkpoint() ? 1 : 0;
    retried += static_cast<int>(unanswered.size());
    set_fault("checkpoints-wait", false);
    if (kill % 5 == 2) {
      Process starting(serve_with(options));
      std::this_thread::sleep_for(1ms * (random() % 700));
      starting.terminate(SIGKILL);
    }
    most_ticks_lost =
        std::max(most_ticks_lost, seen - static_cast<std::int64_t>(past().record.tick()));
    must({"world", "verify", "main"});

    serve(options);
    ASSERT_THAT(server->errors(), testing::Not(HasSubstr(" error ")));
    viewer.reconnect();
    ASSERT_TRUE(eventually([&] {
      take_results();
      return unanswered.empty() && viewer.mirror() != nullptr;
    }));
    ASSERT_EQ(connect().total("energy_gifts"), acknowledged) << "after kill " << kill;
  }
  fmt::print("{} kills, {} in a checkpoint; {} commands, {} sent again; at most {} ticks lost\n",
             kills, in_a_checkpoint, commands, retried, most_ticks_lost);
  EXPECT_LE(most_ticks_lost, 2 * ticks_per_second);
}

TEST_F(Recovery, AfterAnyKillEveryAcknowledgedCommandHasBeenAppliedOnce) { kill_at_random(8); }

class MeasureRecovery : public Recovery {};
TEST_F(MeasureRecovery, TwoHundredKills) { kill_at_random(200); }

TEST_F(Recovery, AWorldThatIsStoppedAndResumedReachesTheHashOfOneThatIsNot) {
  int ticks = 0;
  std::string hash;
  for (const int more : {1, 2, 6, 33, 299, 70}) {
    serve({"--paused"});
    connect().advance(more);
    ticks += more;
    hash = stop();
  }
  const std::string straight = must({"run", scenario, "--json", "--ticks", std::to_string(ticks),
                                     "--set", "world.immigration=true"});
  EXPECT_EQ(boost::json::parse(straight).at("hash").as_string(), hash);
  EXPECT_THAT(must({"world", "verify", "main", "--all"}),
              testing::ContainsRegex("From tick 0 to 411, with 0 commands, [5-8] hashes matched"));
}

TEST_F(Recovery, ACommandIsNeitherAppliedNorAcknowledgedUntilItIsOnTheDisk) {
  serve();
  TestClient viewer = connect();
  set_fault("journal-waits");
  viewer.send(gift(5));
  const std::uint64_t later = viewer.mirror()->tick() + 40;
  ASSERT_TRUE(eventually([&] {
    EXPECT_THAT(viewer.update().results, testing::IsEmpty());
    return viewer.mirror()->tick() > later;
  }));
  EXPECT_EQ(viewer.total("energy_gifts"), 0);
  set_fault("journal-waits", false);
  viewer.await([&] { return viewer.total("energy_gifts") == 5; });
}

TEST_F(Recovery, ACommandThatWasJournalledButNotYetAppliedIsAppliedLast) {
  play_and_kill();
  v1::Entry entry;
  entry.set_sequence(4);
  *entry.mutable_command() = gift(10);
  Journal(folder_of(), Database::Access::write).add(entry);
  serve();
  EXPECT_EQ(connect().total("energy_gifts"), 13);
  stop();
  EXPECT_EQ(entries().back().outcome().tick(), 350U);
}

TEST_F(Recovery, NoCommandIsLostUnderNewerRules) {
  play_and_kill();
  backdate_rules(folder_of());
  EXPECT_THAT(must({"world", "verify", "main"}), HasSubstr("only under the same rules"));
  EXPECT_THAT(serve().errors(), testing::AllOf(HasSubstr("saved under rules version 0"),
                                               testing::Not(HasSubstr(" error "))));
  expect_as_it_was_left();
  EXPECT_TRUE(eventually([&] { return past().checkpoints.back().position.tick == 350; }));
  EXPECT_EQ(head_of(past().checkpoints.back().file).stamp().rules_version(), rules_version);
  EXPECT_EQ(head_of(OpenFile(folder_of() / "rules-0.checkpoint")).stamp().tick(), 40U);
}

TEST_F(Recovery, ADamagedCheckpointIsKeptAndTheOneBeforeItServes) {
  play_and_kill();
  const OpenFile newest = past().checkpoints.back().file;
  flip_a_bit(newest.path(), newest.bytes() / 2);
  const Ending verifying = run({"world", "verify", "main"});
  EXPECT_EQ(verifying.status, 1);
  EXPECT_THAT(verifying.errors, HasSubstr("40-2.checkpoint is damaged: the checksum"));
  EXPECT_THAT(serve().errors(),
              testing::ContainsRegex("error .*40-2.checkpoint is damaged.*recovers from tick 20"));
  expect_as_it_was_left();
  EXPECT_EQ(bytes_under(folder_of() / "damaged"), newest.bytes());
  must({"world", "verify", "main", "--all"});
}

TEST_F(Recovery, VerifyFindsAPastThatDoesNotLeadToThePresent) {
  play_and_kill();
  v1::Outcome moved;
  moved.set_status(v1::Outcome::STATUS_APPLIED);
  moved.set_tick(21);
  Journal(folder_of(), Database::Access::write).set_outcome(2, moved);
  const Ending verifying = run({"world", "verify", "main"});
  EXPECT_EQ(verifying.status, 1);
  EXPECT_THAT(verifying.errors, HasSubstr("the hash at tick 40 is"));
}

TEST_F(Recovery, WhatCannotBeOpenedIsRefusedByNameAndLeftAsItWas) {
  play_and_kill();
  const fs::path newest = past().checkpoints.back().file.path();
  const std::string whole = read_file(newest, 1 << 30);
  edit_parts(newest, FileKind::checkpoint, [](Parts&) {}, format_version + 1);
  expect_refusal("40-2.checkpoint is from a newer Formicary");
  std::ofstream(newest, std::ios::binary) << whole;
  edit_parts(newest, FileKind::checkpoint, [](Parts& parts) {
    for (auto& [name, capacity] : *parts[0].mutable_head()->mutable_capacities())
      capacity.set_limit(limits::rows);
  });
  expect_refusal("open it on a device with more memory");
  std::ofstream(newest, std::ios::binary) << whole;

  fs::remove(folder_of() / "world.sqlite-wal");
  std::ofstream(folder_of() / "world.sqlite") << std::string(4096, 'x');
  expect_refusal("world.sqlite is damaged");
  must({"world", "restore", "main", "--without-journal"});
  serve({"--paused"});
  EXPECT_EQ(connect().total("energy_gifts"), 2);
}

TEST_F(Recovery, AFolderThatIsTakenOrCannotBeWrittenIsRefused) {
  serve();
  const std::string file = folder.write("a-file", "");
  for (const auto& [where, cause] :
       {std::pair(data, "another server is using " + data), {file + "/data", "Not a directory"}}) {
    Process refused(serving(where, {}));
    EXPECT_EQ(refused.wait(), 1);
    EXPECT_THAT(refused.errors(), HasSubstr(cause));
  }
  EXPECT_THAT(run({"world", "restore", "main", "--tick", "0"}).errors,
              HasSubstr("world main is in use"));
  await_status("/healthz", 200);
}

TEST_F(Recovery, AFullOrFailingDiskPausesTheWorldUntilItIsMended) {
  serve({"--checkpoint-every", "0.3s"});
  TestClient viewer = connect();
  for (const auto& [fault, cause] : {std::pair("full", "full|No space"),
                                     {"failing", "I/O error|Input/output"},
                                     {"no-room-for-checkpoints", "No space left"}}) {
    set_fault(fault);
    EXPECT_THAT(await_status("/healthz", 503), testing::ContainsRegex(cause));
    viewer.await([&] { return viewer.mirror()->pace().paused(); });
    EXPECT_THAT(viewer.mirror()->pace().notice(), testing::ContainsRegex(cause));
    const std::uint64_t tick = viewer.mirror()->tick();
    EXPECT_EQ(viewer.ask(gift(1)).status(), v1::Outcome::STATUS_BUSY);
    await_status("/livez", 200);
    must({"world", "verify", "main"});
    viewer.catch_up();
    EXPECT_EQ(viewer.mirror()->tick(), tick);

    set_fault(fault, false);
    await_status("/healthz", 200);
    viewer.await([&] { return viewer.mirror()->tick() > tick; });
    EXPECT_EQ(viewer.ask(gift(100)).status(), v1::Outcome::STATUS_APPLIED);
  }
  set_fault("full");
  EXPECT_EQ(server->terminate(), 1);
  set_fault("full", false);
  serve();
  EXPECT_EQ(connect().total("energy_gifts"), 300);
}

TEST_F(Recovery, TicksAndCommandsGoOnWhileACheckpointIsBeingWritten) {
  serve({"--checkpoint-every", "0.1s"});
  set_fault("checkpoints-wait");
  ASSERT_TRUE(eventually([&] { return is_writing_a_checkpoint(); }));
  TestClient viewer = connect();
  const std::uint64_t tick = viewer.ask(gift(1)).tick();
  viewer.await([&] { return viewer.mirror()->tick() > tick + 15; });
  EXPECT_TRUE(is_writing_a_checkpoint());
  set_fault("checkpoints-wait", false);
}

TEST_F(Recovery, ADeviceErrorStopsItsOwnWorldAndIsNeverSaved) {
  serve({"--paused", "--world", "main=" + scenario, "--world", "other=" + scenario});
  for (const auto& [fault, cause] : {std::pair("device-fails", "OpenCL error -5"),
                                     {"device-miscounts", "the device has gone wrong"}}) {
    const std::size_t checkpoints = past().checkpoints.size();
    connect().ask(gift(1));
    set_fault(fault);
    EXPECT_NE(run({"admin", "checkpoint", "main"}).status, 0);
    EXPECT_THAT(await_status("/healthz", 503), HasSubstr(cause));
    set_fault(fault, false);
    EXPECT_EQ(server->world("main").at("state"), "failed");
    EXPECT_EQ(past().checkpoints.size(), checkpoints);
    connect("other").advance(3);
    must({"admin", "stop", "other"});
    std::this_thread::sleep_for(600ms);  // for the supervisor to see that only a failed one is left
    must({"admin", "start", "other"});
    must({"admin", "start", "main"});
    must({"admin", "checkpoint", "main"});
    await_status("/healthz", 200);
  }
  EXPECT_EQ(connect("main").total("energy_gifts"), 2);
}

TEST_F(Recovery, AnErrorOnAGpuEndsTheServerAndTheWorldsResumeInTheOtherShape) {
  serve({"--shape", "gpu", "--paused", "--world", "main=" + scenario, "--world",
         "other=" + scenario});
  connect().ask(gift(7));
  connect().advance(40);
  connect().ask(gift(2));
  const std::size_t checkpoints = past().checkpoints.size();
  set_fault("device-fails");
  run({"admin", "checkpoint", "main"});
  EXPECT_EQ(server->wait(), 1);
  EXPECT_THAT(server->errors(), HasSubstr("nothing on it can be trusted"));
  EXPECT_EQ(past().checkpoints.size(), checkpoints);
  set_fault("device-fails", false);
  serve({"--shape", "cpu"});
  EXPECT_EQ(connect().total("energy_gifts"), 9);
}

TEST_F(Recovery, AHangGives503AndThenAnExitWithoutSaving) {
  serve({"--hang-after", "1.5s"});
  connect().ask(gift(7));
  set_fault("device-hangs");
  EXPECT_THAT(await_status("/healthz", 503), HasSubstr("the device does not answer"));
  await_status("/livez", 503);
  EXPECT_EQ(server->wait(), 1);
  EXPECT_EQ(past().checkpoints.size(), 1U);
  set_fault("device-hangs", false);
  serve();
  EXPECT_EQ(connect().total("energy_gifts"), 7);
}

TEST_F(Recovery, TermDuringStartUpEndsCleanly) {
  for (const char* fault : {"device-hangs", "checkpoints-wait"}) {
    set_fault(fault);
    Process starting(serve_with());
    starting.await_log(fault == std::string("device-hangs") ? "(testing the device)"
                                                            : "(device: )");
    const Address address = parse_address(read_file(DataFolder(data).address_path(), 100));
    EXPECT_THAT(get(address, "/healthz"), HasSubstr("503"));
    EXPECT_THAT(get(address, "/livez"), HasSubstr("200"));
    EXPECT_EQ(starting.terminate(), 0);
    set_fault(fault, false);
  }
  serve();
  await_status("/healthz", 200);
}

}  // namespace
}  // namespace formicary::test
