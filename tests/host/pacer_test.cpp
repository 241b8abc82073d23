#include "host/pacer.hpp"

#include <gtest/gtest.h>

#include "common/units.hpp"
#include "tests/support/client.hpp"
#include "tests/support/clock.hpp"

namespace formicary::test {
namespace {

using namespace std::chrono_literals;

class Pacing : public testing::Test {
 protected:
  /// As a watched world would, whose ticks each take `tick_time`.
  void run_for(Clock::duration time, Clock::duration tick_time = {}) {
    ticks = frames = 0;
    for (const Clock::time_point end = clock.now + time; clock.now < end;) {
      if (pacer.take_tick()) {
        ticks++;
        clock.now += tick_time;
      }
      frames += pacer.take_frame() ? 1 : 0;
      clock.now = std::max(clock.now, std::min(end, pacer.next_due(true)));
    }
  }

  v1::Outcome::Status ask(const v1::Control& control) {
    PendingRequest pending;
    *pending.request.mutable_control() = control;
    pacer.control(pending);
    return pending.outcome.status();
  }

  TestClock clock;
  Pacer pacer{false, 1, clock.reader()};
  int ticks = 0;
  int frames = 0;
};

TEST_F(Pacing, TicksFollowTheSpeedAndFramesDoNot) {
  for (const float speed : {0.5F, 1.0F, 4.0F, 16.0F}) {
    v1::Control control;
    control.set_speed(speed);
    ASSERT_EQ(ask(control), v1::Outcome::STATUS_APPLIED);
    run_for(10s);
    EXPECT_NEAR(ticks, 10 * speed * ticks_per_second, speed + 1);
    // A frame may wait an eighth of its period for a tick.
    EXPECT_NEAR(frames, 10 * snapshots_per_second, 10 * snapshots_per_second / 8.0) << speed;
    EXPECT_NEAR(pacer.pace().ticks_per_second(), speed * ticks_per_second, 1);
    EXPECT_FALSE(pacer.is_overloaded());
  }
}

TEST_F(Pacing, AStepRunsItsTicksAtOnceAndLeavesTheWorldPaused) {
  EXPECT_EQ(ask(step(0)), v1::Outcome::STATUS_INVALID);
  EXPECT_EQ(ask(step(50)), v1::Outcome::STATUS_APPLIED);
  run_for(1ms);
  EXPECT_EQ(ticks, 50);
  run_for(5s);
  EXPECT_EQ(ticks, 0);
  EXPECT_TRUE(pacer.pace().paused());
  EXPECT_EQ(pacer.next_due(false), never);
}

TEST_F(Pacing, OnlyAHinderedWorldDropsItsSteps) {
  for (const auto& [hold, expected] :
       {std::pair{Pacer::Hold::resting, 5}, {Pacer::Hold::hindered, 0}}) {
    ask(step(5));
    pacer.hold(hold);
    run_for(1s);
    EXPECT_EQ(ticks, expected);
  }
}

TEST_F(Pacing, AStallIsNeitherMadeUpForNorAnOverload) {
  run_for(1s);
  clock.now += 10s;
  run_for(1s);
  EXPECT_NEAR(ticks, ticks_per_second, 4);
  EXPECT_GE(pacer.longest_gap(), 10s);
  EXPECT_FALSE(pacer.is_overloaded());
}

TEST_F(Pacing, SlowTicksAreAnOverloadUntilAPause) {
  run_for(2s, 80ms);
  EXPECT_FALSE(pacer.is_overloaded());
  run_for(2s, 80ms);
  EXPECT_TRUE(pacer.is_overloaded());
  run_for(6s, 60ms);
  EXPECT_NEAR(frames, ticks / 3.0, 2) << "frames slow down with the ticks";
  pacer.hold(Pacer::Hold::resting);
  EXPECT_FALSE(pacer.is_overloaded());
}

}  // namespace
}  // namespace formicary::test
