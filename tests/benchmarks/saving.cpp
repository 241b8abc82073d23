// What saving and recovering cost, for an idle machine. docs/measurements.md quotes the figures.
#include <fmt/format.h>
#include <unistd.h>

#include <thread>

#include "tests/support/old_world.hpp"
#include "tests/support/random_kills.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class MeasureSaving : public Hosting {};

TEST_F(MeasureSaving, TheLongestGapBetweenTicksWithSlowCheckpoints) {
  serve({"--world", "main=meadow", "--paused"});
  for (int round = 0; round < 3; round++) connect().advance(3000);
  must({"admin", "resume", "main"});
  serve({"--world", "main=meadow", "--checkpoint-every", "1s"});
  set_fault("checkpoints-take-5s");
  TestClient viewer(server->at(), {0, 0, 1024, 1024});
  const std::uint64_t end = viewer.mirror()->tick() + 1800;
  viewer.await([&] { return viewer.mirror()->tick() > end; });
  const Past stored = past();
  fmt::print("{} checkpoints, the last of {} bytes; longest gap {} ms\n", stored.checkpoints.size(),
             stored.checkpoints.back().file.bytes(),
             server->world("main").at("longest_gap_ms").to_number<double>());
  EXPECT_GE(stored.checkpoints.size(), 5U);
  set_fault("checkpoints-take-5s", false);
}

TEST_F(MeasureSaving, StoppingAMillionAntsWithAStalledClient) {
  serve({"--world", "main=crowd", "--paused"});
  connect().advance(600);
  must({"admin", "resume", "main"});
  const int stalled = stalled_websocket(server->at());
  ASSERT_TRUE(eventually([&] { return server->world("main").at("viewers") == 1; }));
  std::this_thread::sleep_for(2s);
  const Clock::time_point asked = Clock::now();
  const std::string hash = stop();
  const Clock::time_point stopped = Clock::now();
  close(stalled);
  serve({"--world", "main=crowd", "--paused"});
  fmt::print("stopped in {:.1f} s, with a checkpoint of {} bytes; started again in {:.1f} s\n",
             (stopped - asked) / 1.0s, past().checkpoints.back().file.bytes(),
             (Clock::now() - stopped) / 1.0s);
  EXPECT_EQ(stop(), hash);
}

class MeasureRecovery : public RandomKills {};

TEST_F(MeasureRecovery, FourHundredKills) { kill_at_random(400); }
TEST_F(MeasureRecovery, AHundredKillsInAMembersMatch) { kill_in_a_members_match(100); }

class MeasureOldWorld : public OldWorld {};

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
