// What the host of a match does by the clock.
#include "host/game_driver.hpp"

#include "tests/support/clock.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t ada = 101;
constexpr std::uint64_t bo = 203;

/// A match in lockstep between two people, who are both connected.
class Driving : public testing::Test {
 protected:
  Driving() {
    for (const auto& [id, name] : {std::pair(ada, "Ada"), {bo, "Bo"}}) {
      world.must(by(id, join(name)));
      connect(id);
    }
    for (const std::uint64_t id : {ada, bo}) world.must(by(id, ready()));
    wait(0s);
  }

  void connect(std::uint64_t player) {
    Watcher watcher;
    watcher.view.player_colony_id = player;
    connections[player] = watchers.join(watcher);
  }

  /// Moves the clock on, and applies what the driver then sends. Returns how long it may next wait.
  Clock::duration wait(Clock::duration time) {
    clock.now += time;
    const Clock::time_point next = driver.poll(world);
    const std::scoped_lock lock(sent_mutex);
    for (const PendingRequest& pending : std::exchange(sent, {}))
      world.must(pending.request.command());
    return next - clock.now;
  }

  std::string computer_for(std::uint64_t player) const {
    return world.colony_of(player).player().computer();
  }

  TestWorld world{
      "[species.prey]\ncount = 0\n[game]\nlockstep = true\ngrace = 15\npatience = 100\nturn = 1\n"
      "[match]\nseats = 2\npause_length = 60\n[world]\nwidth = 128\n"};
  TestClock clock;
  Watchers watchers;
  std::map<std::uint64_t, WatcherId> connections;
  std::mutex sent_mutex;
  std::vector<PendingRequest> sent;
  GameDriver driver{watchers,
                    [this](PendingRequest pending) {
                      const std::scoped_lock lock(sent_mutex);
                      sent.push_back(std::move(pending));
                    },
                    [] {}, clock.reader()};
};

TEST_F(Driving, AComputerStandsInAfterTheGracePeriodUntilThePlayerIsBack) {
  watchers.leave(connections[bo]);
  EXPECT_EQ(wait(0s), 15s);
  wait(15s - 1ms);
  EXPECT_EQ(computer_for(bo), "");
  wait(1ms);
  EXPECT_EQ(computer_for(bo), "strong");
  EXPECT_EQ(computer_for(ada), "");
  connect(bo);
  wait(1s);
  EXPECT_EQ(computer_for(bo), "");
}

TEST_F(Driving, EachDisconnectionHasAWholeGracePeriod) {
  for (int round = 0; round < 2; round++) {
    watchers.leave(connections[bo]);
    EXPECT_EQ(wait(1s), 15s);
    wait(14s);
    EXPECT_EQ(computer_for(bo), "");
    connect(bo);
    wait(0s);
  }
}

TEST_F(Driving, EachPauseEndsWhenItsLengthIsUp) {
  for (const std::uint64_t player : {ada, bo}) {
    world.must(by(player, pause_match()));
    EXPECT_EQ(wait(1s), 60s);
    wait(60s - 1ms);
    EXPECT_FALSE(driver.is_playing());
    EXPECT_EQ(world.phase(), v1::PHASE_PAUSED);
    wait(1ms);
    wait(0s);
    EXPECT_TRUE(driver.is_playing());
    EXPECT_EQ(driver.turn(), world.tick()) << "the turn is taken again";
  }
}

TEST_F(Driving, ATurnEndsOnceEveryPlayerHasEndedIt) {
  watchers.end_turn(connections[ada], world.tick());
  wait(0s);
  EXPECT_EQ(driver.turn(), world.tick());
  watchers.end_turn(connections[bo], world.tick());
  wait(0s);
  EXPECT_EQ(driver.turn(), std::nullopt);
  world.run(30);
  wait(0s);
  EXPECT_EQ(driver.turn(), world.tick()) << "the next turn must be ended anew";
}

TEST_F(Driving, ATurnWaitsForASilentPlayerOnlyUntilPatienceRunsOut) {
  watchers.end_turn(connections[ada], world.tick());
  EXPECT_EQ(wait(100s - 1ms), 1ms);
  EXPECT_EQ(driver.turn(), world.tick());
  wait(1ms);
  EXPECT_EQ(driver.turn(), std::nullopt);
}

}  // namespace
}  // namespace formicary::test
