#include <gmock/gmock.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/png.hpp"
#include "kernels/base/layout.h"
#include "scenario/map_world.hpp"
#include "tests/support/process.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int black = 0x000000;
constexpr int white = 0xffffff;
constexpr int paint_green = 0x22b14c;
constexpr int paint_blue = 0x00a2e8;

std::string path_of(const std::string& name) { return "tests/scenario/pictures/" + name; }

struct Patch {
  Area area;
  int colour = 0;
};

/// A picture of 100 x 80 pixels.
Scenario load_painted(int paper, std::vector<Patch> patches,
                      const std::vector<std::string>& overrides = {}) {
  RgbImage image{100, 80, std::vector<std::uint8_t>(std::size_t{100} * 80 * 3)};
  patches.insert(patches.begin(), {{0, 0, 100, 80}, paper});
  for (const auto& [area, colour] : patches) {
    for (int y = area.top; y < area.top + area.height; y++) {
      for (int byte = 3 * area.left; byte < 3 * (area.left + area.width); byte++)
        image.pixels[300 * y + byte] = static_cast<std::uint8_t>(colour >> (16 - byte % 3 * 8));
    }
  }
  const TemporaryFolder folder;
  return load_scenario(folder.write("a.png", encode_png(image)), overrides);
}

auto squares_of(const Scenario& scenario, int ground) {
  return std::ranges::count(scenario.map.ground, ground);
}

TEST(PictureMap, OneMazeIsTheSameHoweverItIsDrawnOrSaved) {
  const Scenario control = load_scenario(path_of("red-on-black.png"));
  for (const std::string name : {"black-on-transparent.png", "black-on-white-nest-food.png",
                                 "paint-light-blue-nest.png", "white-on-transparent-palette.png",
                                 "turned.png", "drawn.jpg", "turned.jpg", "ink-on-cream.jpg"}) {
    SCOPED_TRACE(name);
    const Scenario scenario = load_scenario(path_of(name));
    ASSERT_EQ(scenario.extent(), control.extent());
    int wrong = 0;
    for (std::size_t square = 0; square < control.map.ground.size(); square++)
      wrong += scenario.map.ground[square] != control.map.ground[square] ? 1 : 0;
    EXPECT_LE(wrong, name.ends_with(".jpg") ? squares_of(control, GROUND_ROCK) / 100 : 0);
    ASSERT_EQ(scenario.colonies.size(), 1U);
    ASSERT_EQ(scenario.colonies[0].nests.size(), 1U);
    EXPECT_NEAR(scenario.colonies[0].nests[0].x, control.colonies[0].nests[0].x, 0.5);
    EXPECT_EQ(scenario.piles.size(), control.piles.size());
  }
  for (const char* name : {"black-on-white.png", "grey-16-bit.png", "one-bit.bmp"})
    EXPECT_TRUE(load_scenario(path_of(name)).map.ground == control.map.ground) << name;
}

TEST(PictureMap, FoodComesHomeRoundTheWall) {
  Game world(program(), load_scenario(path_of("drawn.jpg")));
  while (world.tick() < 9000 && world.statistics().colonies(0).loads_delivered() == 0) {
    for (int tick = 0; tick < 100; tick++) world.step();
  }
  EXPECT_GT(world.statistics().colonies(0).loads_delivered(), 0U);
}

TEST(PictureMap, SoftEdgesAndOutlinesBelongToTheirShape) {
  for (const auto& [name, found] : {std::pair{"ring-nest.png", " 0.0% rock, 1 nest of 1 colony"},
                                    {"soft-ring.png", "14.5% rock, 1 nest of 1 colony"},
                                    {"outlined.png", "14.5% rock, 1 nest of 1 colony"},
                                    {"soft-lake.png", "14.5% rock, 6.0% water, 1 nest of 1 colony"},
                                    {"two-nests.jpg", "2 nests of 1 colony"},
                                    {"two-colonies.jpg", "2 nests of 2 colonies"}})
    EXPECT_THAT(map_summary(load_scenario(path_of(name))), HasSubstr(found));
}

TEST(PictureMap, TheSummaryGivesSizeRockNestsAndFood) {
  EXPECT_THAT(map_summary(load_scenario(path_of("red-on-black.png"))),
              testing::EndsWith("red-on-black.png: 160 x 120 cells, 14.5% rock, 1 nest of 1 "
                                "colony, 34255 food in 7 piles"));
}

TEST(PictureMap, MagentaIsReefAndWideBlueIsWater) {
  const Scenario scenario =
      load_painted(white, {{{0, 0, 10, 10}, 0xa349a4}, {{20, 20, 40, 5}, 0x99d9ea}});
  EXPECT_EQ(squares_of(scenario, GROUND_REEF), 100);
  EXPECT_EQ(squares_of(scenario, GROUND_WATER), 200);
}

TEST(PictureMap, ThickOutlinesGreyWallsAndBrownEarthAreReadAsDrawn) {
  const Patch food{{80, 37, 6, 6}, paint_green};
  const Patch nest{{10, 37, 6, 6}, paint_blue};
  EXPECT_EQ(
      squares_of(load_painted(white, {{{5, 32, 16, 16}, black}, nest, {{40, 0, 4, 50}, black}}),
                 GROUND_ROCK),
      200);
  EXPECT_EQ(squares_of(load_painted(white, {{{0, 0, 10, 10}, black}, {{40, 0, 4, 50}, 0xc3c3c3}}),
                       GROUND_ROCK),
            300);
  EXPECT_EQ(
      squares_of(load_painted(0x784828, {{{0, 30, 100, 20}, white}, nest, food}), GROUND_ROCK),
      6000);
  EXPECT_EQ(squares_of(load_painted(white, {{{0, 0, 10, 10}, 0x7030a0}}), GROUND_REEF), 100);
}

TEST(PictureMap, AColouredGroundOrADoubtfulOneIsRefused) {
  const Patch wall{{40, 0, 4, 50}, black};
  for (const int ground : {paint_green, paint_blue, 0x784828})
    EXPECT_THAT([&] { load_painted(ground, {wall}); },
                ThrowsMessage<InputError>(HasSubstr("coloured")));
  const auto outline_against_a_wall = [&] {
    load_painted(white, {wall, {{30, 8, 10, 10}, black}, {{32, 10, 6, 6}, paint_blue}});
  };
  const auto filled_corridor = [] {
    load_painted(
        black,
        {{{10, 37, 76, 6}, white}, {{10, 37, 6, 6}, paint_blue}, {{80, 37, 6, 6}, paint_green}});
  };
  EXPECT_THAT(outline_against_a_wall, ThrowsMessage<InputError>(HasSubstr("either could be")));
  EXPECT_THAT(filled_corridor, ThrowsMessage<InputError>(HasSubstr("either could be")));
}

TEST(PictureMap, TheBackgroundIsWhatNestsAndFoodLieOn) {
  for (const int land : {black, white}) {
    const Scenario cave = load_painted(
        white - land,
        {{{0, 30, 100, 20}, land}, {{10, 37, 6, 6}, paint_blue}, {{80, 37, 6, 6}, paint_green}});
    EXPECT_EQ(squares_of(cave, GROUND_ROCK), 6000);
  }
}

TEST(PictureMap, OneThatCouldBeEitherNeedsItsBackgroundNamed) {
  const std::vector<Patch> half = {{{0, 0, 48, 80}, black}};
  EXPECT_THAT([&] { load_painted(white, half); },
              ThrowsMessage<InputError>(HasSubstr("48% of the picture is black and 52% white")));
  EXPECT_EQ(load_painted(white, half, {"map.background=White"}).map.ground[0], GROUND_ROCK);
  EXPECT_EQ(load_painted(white, half, {"map.background=black"}).map.ground[0], GROUND_SOIL);
  const Scenario inverted =
      parse_scenario("[map]\nfile = 'black-on-white.png'\nbackground = 'black'", path_of("a.toml"));
  EXPECT_EQ(inverted.map.ground[0], GROUND_SOIL);
}

TEST(PictureMap, OnPureBlackALevelAbove100Counts) {
  const Scenario scenario = load_painted(black, {{{0, 0, 4, 4}, 0x650000},
                                                 {{4, 0, 4, 4}, 0x640000},
                                                 {{16, 16, 2, 2}, 0x006500},
                                                 {{18, 16, 2, 2}, 0x006400},
                                                 {{40, 40, 1, 1}, 0x000065},
                                                 {{50, 40, 1, 1}, 0x000066},
                                                 {{60, 40, 4, 4}, 0x000064}});
  EXPECT_THAT(map_summary(scenario),
              testing::EndsWith("0.2% rock, 2 nests of 2 colonies, 4 food in 1 pile"));
}

TEST(PictureMap, ANestThatCanReachNoFoodIsRefused) {
  const std::vector<Patch> parted = {
      {{48, 0, 4, 80}, black}, {{10, 37, 6, 6}, paint_blue}, {{80, 37, 6, 6}, paint_green}};
  EXPECT_THAT([&] { load_painted(white, parted); },
              ThrowsMessage<InputError>(HasSubstr("the nest at 13, 40 can reach no food")));
  EXPECT_NO_THROW(load_painted(white, parted, {"world.wrap=true"}));
  EXPECT_NO_THROW(load_painted(white, parted, {"layout.piles=1"}));
}

TEST(PictureMap, OneThatIsCutShortIsRefused) {
  for (const char* name : {"drawn.jpg", "one-bit.bmp"}) {
    const std::string whole = read_file(path_of(name), 1 << 20);
    EXPECT_THAT([&] { decode_picture(whole.substr(0, whole.size() / 2), name); },
                ThrowsMessage<InputError>(HasSubstr("damaged")));
  }
}

}  // namespace
}  // namespace formicary::test
