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

}  // namespace
}  // namespace formicary
