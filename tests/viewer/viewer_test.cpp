#include <gmock/gmock.h>

#include "common/error.hpp"
#include "viewer/camera.hpp"
#include "viewer/motion.hpp"
#include "viewer/preferences.hpp"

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

TEST(Camera, WhenTiltedAPointIsOnTheNearestGroundThatIsDrawnThere) {
  Camera camera;
  camera.fit(torus, {1000, 500});
  // A cliff, 20 cells high, from y = 60 on.
  Relief relief{{0, 0}, 1, 201, 101};
  for (int corner = 0; corner < 201 * 101; corner++)
    relief.elevations.push_back(corner / 201 >= 60 ? 20 : 0);
  camera.set_relief(relief);
  camera.set_tilt(0.8F);
  for (const Vec place : {Vec{30, 20}, Vec{120, 75}, Vec{150, 61}})
    EXPECT_NEAR(length(camera.place_at(camera.point_of(place)) - place), 0, 0.01);
  EXPECT_GT(camera.place_at(camera.point_of({100, 50})).y, 60) << "the cliff hides it";
}

TEST(Preferences, AreReadAsTheyWereWrittenAndAMistakeIsNamedWithItsLine) {
  const Preferences written{"Жук \"%s\"", 0x00a0ff, 1.5F, false, true, {"ws://a:1/worlds/b"}};
  EXPECT_EQ(parse_preferences(text_of(written), "a.toml"), written);
  EXPECT_EQ(parse_preferences("\xef\xbb\xbfscale = 2\r\n", "a.toml").scale, 2);
  for (const char* line : {"scale = 9", "scael = 1", "colour = -1", "name = 3", "hints = "}) {
    EXPECT_THAT([&] { parse_preferences(std::string("\n") + line + "\n", "a.toml"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("a.toml:2:")))
        << line;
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
