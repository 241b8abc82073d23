#include <gtest/gtest.h>

#include "viewer/motion.hpp"

namespace formicary::viewer {
namespace {

constexpr Extent torus{200, 100, true};

TEST(Camera, ZoomKeepsThePlaceUnderThePointer) {
  Camera camera;
  camera.fit(torus, {1000, 500});
  const Vec before = camera.place_at({700, 100});
  camera.zoom(3, {700, 100});
  EXPECT_NEAR(camera.scale(), 15, 1e-4);
  EXPECT_NEAR(length(camera.place_at({700, 100}) - before), 0, 1e-3);
}

TEST(Camera, PansOverTheSeamButNotPastAnEdge) {
  for (const bool wraps : {true, false}) {
    Camera camera;
    camera.fit({200, 100, wraps}, {1000, 500});
    camera.pan({-600, 0});
    EXPECT_NEAR(camera.centre().x, wraps ? 180 : 0, 1e-3);
    const Area area = camera.area();
    EXPECT_LE(area.left, camera.place_at({0, 0}).x);
    EXPECT_GE(area.left + area.width, camera.place_at({1000, 0}).x);
  }
}

TEST(Motion, ACreatureGlidesToItsNewPlaceTheShortWayOverTheSeam) {
  Motion motion;
  motion.aim(torus, {{1, 199 * 8, 400}, {2, 0, 0}});
  motion.advance(torus, 0.1F);
  motion.aim(torus, {{1, 1 * 8, 400}});
  ASSERT_EQ(motion.movers().size(), 1U);
  for (int frame = 0; frame < 10; frame++) {
    const Vec before = motion.movers()[0].place;
    motion.advance(torus, 0.013F);
    EXPECT_NEAR(offset_between(torus, before, motion.movers()[0].place).x, 0.2, 0.01);
  }
  EXPECT_NEAR(motion.movers()[0].place.x, 1.06, 0.01);
}

}  // namespace
}  // namespace formicary::viewer
