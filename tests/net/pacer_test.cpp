#include "host/pacer.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace formicary {
namespace {

TEST(Pacer, FramesComeAtAnySpeed) {
  for (const float speed : {1.0F, 4.0F, 16.0F}) {
    Pacer pacer(false, speed);
    int frames = 0;
    for (int ticks = 0; ticks < static_cast<int>(speed) * 15;) {
      std::this_thread::sleep_until(pacer.next_due(true));
      ticks += pacer.take_tick() ? 1 : 0;
      frames += pacer.take_frame() ? 1 : 0;
    }
    EXPECT_GE(frames, 3) << speed;
  }
}

TEST(Pacer, SlowTicksAreAnOverloadUntilAPause) {
  Pacer pacer(false, 1);
  const Clock::time_point start = Clock::now();
  while (!pacer.is_overloaded() && Clock::now() < start + std::chrono::seconds(30)) {
    pacer.take_tick();
    std::this_thread::sleep_for(std::chrono::milliseconds(80));
  }
  EXPECT_TRUE(pacer.is_overloaded());
  EXPECT_GE(Clock::now() - start, std::chrono::seconds(2)) << "one stall is no overload";

  int frames = 0;
  for (int tick = 0; tick < 9; tick++) {
    EXPECT_TRUE(pacer.take_tick());
    std::this_thread::sleep_for(std::chrono::milliseconds(60));
    frames += pacer.take_frame() ? 1 : 0;
  }
  EXPECT_GE(frames, 3) << "a frame every third tick, or sooner if that takes long";

  pacer.hold(Pacer::Hold::resting);
  EXPECT_FALSE(pacer.is_overloaded());
}

}  // namespace
}  // namespace formicary
