#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "common/error.hpp"
#include "common/png.hpp"
#include "kernels/base/layout.h"
#include "scenario/landscape.hpp"
#include "tests/support/process.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

constexpr const char* ants_map =
    "# rows 9\nPlayers 2\ncols 12\nscore 0 0\nrows 3\n\nm 0...%%....*.\nm .a..%%...B..\nm "
    "....%%.....1";

std::string error_in(const std::string& name, const std::string& content,
                     const std::vector<std::string>& overrides = {}) {
  const TemporaryFolder folder;
  try {
    lay_out(load_scenario(folder.write(name, content), overrides));
  } catch (const InputError& error) {
    const std::string text = error.what();
    return text.starts_with(folder.path("")) ? text.substr(folder.path("").size()) : text;
  }
  return "no error";
}

Scenario load(const std::string& name, const std::string& content,
              const std::vector<std::string>& overrides = {}) {
  const TemporaryFolder folder;
  return load_scenario(folder.write(name, content), overrides);
}

TEST(Scenario, AMistakeIsRefusedWithFileLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"\n[species.ant]\nspeeed = 3",
       R"(a.toml:3: unknown key "speeed" in [species.ant]; did you mean "speed"?)"},
      {"[wrold]\nwidth = 99",
       R"(a.toml:2: unknown key "wrold.width"; did you mean "world.width"?)"},
      {"sed = 3", R"(a.toml:1: unknown key "sed"; did you mean "seed"?)"},
      {"width = 99", R"(a.toml:1: unknown key "width"; did you mean "world.width"?)"},
      {"[world]\nwidth = 16385",
       "a.toml:2: world.width must be a whole number from 64 to 16384, not 16385"},
      {"[world]\nwidth = 99.5", "a.toml:2: world.width must be a whole number"},
      {"[world]\nwidth = \"99\"", "a.toml:2: world.width must be a number, without quotes"},
      {"[world]\nwrap = \"no\"", "a.toml:2: world.wrap must be true or false"},
      {"[nest]\nupkeep = nan", "a.toml:2: nest.upkeep must be a number from 0"},
      {"[species.ant]\nradius = 0.5",
       "a.toml:2: species.ant.radius must be a number from 0.1 to 0.4"},
      {"[species.pray]\ncount = 3",
       R"(a.toml:1: "pray" is not a known species and has no mind; did you mean "prey"?)"},
      {"[species.yak]\nmind = \"grazr\"",
       R"(a.toml:2: unknown mind "grazr"; the choices are forager, queen, grazer)"},
      {"", "a.toml: the file is empty"},
      {"\n# nothing yet\n", "a.toml: the file is empty"},
      {"map.background = 'pink'", "a.toml:1: map.background must be black, white or transparent"},
      {"map.background = 'white'", "a.toml: map.background is only for a map that is a picture"},
      {"seed = -1", "a.toml:1: seed must be"},
      {"[world\n", "a.toml:1: "},
      {"[[colony]]\nname = \"A\"", "a.toml:1: a colony needs at least one [[colony.nest]]"},
      {"[[colony]]\ncolor = \"#ffffff\"",
       R"(a.toml:2: unknown key "color" in [[colony]]; did you mean "colour"?)"},
      {"[[colony]]\ncolour = \"red\"", "a.toml:2: colour must look like"},
      {"[[colony]]\n[[colony.nest]]\nx = 5", "a.toml:2: y is missing"},
      {"[[colony]]\n[[colony.nest]]\nx = 5\ny = 300",
       "a.toml:2: the nest at 5, 300 is outside the world of 256 x 256 cells"},
      {"[[wall]]\nx = 0\ny = 0\nwidth = 9\nheight = 9\n[[pile]]\nx = 3\ny = 3",
       "a.toml:6: the pile at 3, 3 is in rock or water"},
      {"[[wall]]\nx = 250\ny = 0\nwidth = 9\nheight = 9", "a.toml:1: the wall reaches outside"},
      {"[map]\ntext = \"\"\"\nrows 1\ncols 2\nm .?\n\"\"\"",
       R"(a.toml:5: unknown square "?" in column 2)"},
      {"[map]\nfile = \"missing.map\"", "missing.map: cannot read: No such file"},
      {std::string("\xff\xfe[\0", 4), "a.toml:1: the file is UTF-16"},
  };
  for (const auto& [text, error] : cases)
    EXPECT_THAT(error_in("a.toml", text), testing::StartsWith(error));
  EXPECT_THAT(
      error_in("a.toml", "seed = 1", {"nest.ant=3"}),
      HasSubstr(R"(--set "nest.ant=3": unknown key "ant" in [nest]; did you mean "ants"?)"));
  EXPECT_THAT(error_in("a.toml", "seed = 1", {"nest.ants=many"}),
              HasSubstr("nest.ants must be a number"));
  EXPECT_THAT([] { load_scenario("medow"); },
              testing::ThrowsMessage<InputError>(HasSubstr("did you mean \"meadow\"?")));
}

TEST(Scenario, ReadsAsWindowsAndPeopleWriteIt) {
  const Scenario scenario = load("a.TOML",
                                 "\xef\xbb\xbfseed = 7  \r\n[species.ant]\t\r\nspeed = "
                                 "5\r\n[world]\r\nwidth = 100.0\r\nwrap = false \r\n\r\n",
                                 {"world.height = 80", "world.immigration=True"});
  EXPECT_EQ(scenario.seed, 7U);
  EXPECT_EQ(scenario.settings.species(ant_species).speed.number, 5);
  EXPECT_EQ(scenario.extent(), (Extent{100, 80, false}));
  EXPECT_EQ(scenario.settings.world().world_immigration.fixed, 1);
}

TEST(Scenario, BuiltInNamesIgnoreCase) {
  EXPECT_EQ(load_scenario("Meadow").digest, load_scenario("meadow").digest);
  EXPECT_EQ(load("a.toml", "base = 'MEADOW'").extent().width, 1024);
}

TEST(Scenario, CanAddASpecies) {
  const Scenario scenario =
      load("a.toml", "[species.yak]\nmind = \"grazer\"\ncolour = \"#A0b0C0\"\ncount = 9");
  EXPECT_EQ(scenario.settings.species().at(4).colour, 0xa0b0c0U);
  EXPECT_EQ(scenario.settings.species(4).count.number, 9);
  EXPECT_EQ(scenario.settings.species(4).speed.number,
            scenario.settings.at("species.prey.speed").value);
}

TEST(Map, AnAntsMapGivesWaterNestsAndFood) {
  std::string windows = "\xef\xbb\xbf";
  for (const char letter : std::string(ants_map))
    windows += letter == '\n' ? " \r\n" : std::string(1, letter);
  for (const std::string& text : {std::string(ants_map), windows}) {
    const Landscape land = lay_out(load("a.map", text, {"map.scale=30"}));
    EXPECT_EQ(land.terrain.extent, (Extent{360, 90, true}));
    EXPECT_EQ(land.terrain.ground[land.terrain.index(120, 0)], GROUND_WATER);
    EXPECT_EQ(land.terrain.ground[land.terrain.index(119, 0)], GROUND_SOIL);
    ASSERT_EQ(land.colonies.size(), 2U);
    ASSERT_EQ(land.colonies[1].nests.size(), 2U);
    EXPECT_EQ(land.colonies[1].nests[0].x, 285);
    ASSERT_EQ(land.piles.size(), 1U);
    EXPECT_EQ(land.piles[0].x, 315);
  }
}

TEST(Map, AMovingAiMapIsBoundedAndGetsColoniesWithFoodThatRegrowsEquallyFar) {
  std::string text = "type octile\nheight 128\nwidth 128\nmap\n@TW" + std::string(125, '.') + "\n";
  for (int row = 1; row < 128; row++) text += "GS" + std::string(126, '.') + "\n";
  const Landscape land = lay_out(load("a.map", text));
  EXPECT_EQ(land.terrain.extent, (Extent{256, 256, false}));
  EXPECT_THAT(std::span(land.terrain.ground).first(7), testing::ElementsAre(2, 2, 2, 2, 3, 3, 0));
  ASSERT_EQ(land.colonies.size(), 4U);
  ASSERT_EQ(land.piles.size(), 8U);
  for (std::size_t pile = 0; pile < 8; pile++) {
    const NestPlan& nest = land.colonies[pile / 2].nests.at(0);
    EXPECT_NEAR(std::hypot(land.piles[pile].x - nest.x, land.piles[pile].y - nest.y), 44, 2.5);
    EXPECT_GT(land.piles[pile].regrowth, 0);
  }
}

TEST(Map, PlacedNestsKeepApartEvenOnALittleLand) {
  const Landscape land = lay_out(load("a.map", "height 2\nwidth 2\nmap\n.@\n@@", {"map.scale=48"}));
  for (std::size_t first = 0; first < 4; first++) {
    for (std::size_t second = 0; second < first; second++) {
      const NestPlan& one = land.colonies.at(first).nests.at(0);
      const NestPlan& other = land.colonies.at(second).nests.at(0);
      EXPECT_GT(std::hypot(one.x - other.x, one.y - other.y), 10);
    }
  }
}

TEST(Map, AnOctileCornerMapHasASquareBetweenEachFourCorners) {
  const std::string heights = "type octile-corner\nheight 3\nwidth 3\nmap\n222\n232\n222\n";
  EXPECT_THAT(load("a.map", heights).map.ground, testing::ElementsAre(0, 0, 0, 0));
  EXPECT_THAT(load("a.map", heights + "gTO\nwGO\nOOO", {"layout.colonies=1"}).map.ground,
              testing::ElementsAre(GROUND_SOIL, GROUND_ROCK, GROUND_WATER, GROUND_SOIL));
}

TEST(Map, IsScaledUpIfItsColoniesDoNotFit) {
  std::string room = "height 12\nwidth 12\nmap\n";
  for (int row = 0; row < 12; row++) room += row / 3 == 1 ? "@@@@...@@@@@\n" : "@@@@@@@@@@@@\n";
  EXPECT_EQ(lay_out(load("a.map", room)).colonies.size(), 4U);
  EXPECT_EQ(load("a.map", room, {"layout.colonies=1"}).extent().width, 72);
  EXPECT_THAT(error_in("a.map", room, {"map.scale=6"}), HasSubstr("no open ground left"));
}

TEST(Map, OverrulesTheSizeOfABaseButNotOneGivenWithIt) {
  const std::string text =
      "base = 'meadow'\nmap.file = '" +
      std::filesystem::absolute("tests/scenario/pictures/red-on-black.png").string() + "'\n";
  const Scenario scenario = load("a.toml", text);
  EXPECT_EQ(scenario.extent(), (Extent{160, 120, false}));
  EXPECT_EQ(scenario.settings.at("species.prey.count").value, 1600);
  EXPECT_EQ(std::ranges::count(lay_out(scenario).terrain.ground, GROUND_ROCK), 2792);
  EXPECT_THAT(error_in("a.toml", text + "world.width = 1024"), HasSubstr("world.width 160"));
  EXPECT_THAT(error_in("a.toml", text, {"world.height=99"}), HasSubstr("world.height 120"));
}

TEST(Map, AMistakeIsRefusedWithFileLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "a.map: the file is empty"},
      {"\n", "a.map:1: no rows"},
      {"type octile-corner\nheight 2\nwidth 2\nmap\n..",
       R"(a.map:5: "." in column 1 is no height)"},
      {"type octile-corner\nheight 2\nwidth 2\nmap\n22", "a.map:5: the map ends after 1 of its 2"},
      {"rows 2\ncols 3\nm ...\nm ..", "a.map:4: this row has 2 squares, but the header gives 3"},
      {"rows 2\ncols 3\nm ...\n", "a.map:3: the map ends after 1 of its 2 rows"},
      {"rows 1\ncols 3\nm ...\nm ...", "a.map:4: more than the 1 rows"},
      {"rows 99999999999\n", "a.map:1: rows must be a whole number from 1 to 16384"},
      {"m ...", "a.map:1: rows and cols must come before the rows"},
      {"rows 1\ncols 3\n.%.", R"(a.map:3: ".%." is not a header)"},
      {"rows 1\ncols 3\nplayers 2\nm .2.", R"(a.map:4: hill "2" is of a player beyond the 2)"},
      {"height 1\nwidth 2\nmap\n.%", R"(a.map:4: unknown square "%" in column 2)"},
      {"height 1\nwidth 1\nmap\n@", "a.map: there is no open ground"},
  };
  for (const auto& [text, error] : cases)
    EXPECT_THAT(error_in("a.map", text), testing::StartsWith(error));
  EXPECT_THAT(error_in("a.map", ants_map, {"map.scale=2"}),
              HasSubstr("makes the world 24 x 6 cells"));
  EXPECT_THAT(error_in("a.png", "GIF89a"), HasSubstr("a.png: not a PNG"));
  EXPECT_THAT(error_in("a.png", encode_png({1, 1, {0, 0, 0}}).substr(0, 40)),
              HasSubstr("a.png: damaged PNG"));
  EXPECT_THAT(error_in("a.png", encode_png({20000, 1, std::vector<std::uint8_t>(60000)})),
              HasSubstr("more than the limit"));
}

TEST(Map, AnImageGivesWallsFoodAndNestsByColour) {
  RgbImage image{80, 64, std::vector<std::uint8_t>(std::size_t{80} * 64 * 3)};
  const auto square = [&](int left, int top, std::array<std::uint8_t, 3> colour) {
    for (int cell = 0; cell < 16; cell++)
      std::ranges::copy(colour, image.pixels.begin() +
                                    std::ptrdiff_t{3} * ((top + cell / 4) * 80 + left + cell % 4));
  };
  square(0, 0, {255, 255, 255});
  square(16, 16, {0, 110, 0});
  square(40, 10, {0, 0, 255});
  square(60, 10, {0, 0, 255});
  square(40, 50, {50, 0, 200});
  const Landscape land = lay_out(load("a.png", encode_png(image)));
  EXPECT_EQ(std::ranges::count(land.terrain.ground, GROUND_ROCK), 16);
  ASSERT_EQ(land.piles.size(), 1U);
  EXPECT_EQ(land.piles[0].energy, 160);
  ASSERT_EQ(land.colonies.size(), 2U);
  EXPECT_EQ(land.colonies[0].nests.size(), 2U);
  EXPECT_EQ(land.colonies[1].nests.at(0).y, 52);
}

TEST(Terrain, GeneratedLandHasNoSeamAndIsAllOnePiece) {
  for (std::uint64_t seed = 1; seed <= 4; seed++) {
    Scenario scenario =
        load_scenario("meadow", {"world.width=500", "world.height=333", "terrain.hill_size=100"});
    scenario.seed = seed;
    const Landscape land = lay_out(scenario);
    const Terrain& terrain = land.terrain;
    const auto height = [&](int x, int y) { return int{terrain.heights[terrain.index(x, y)]}; };
    for (int along = 0; along < 333; along++) {
      EXPECT_LE(std::abs(height(499, along) - height(0, along)), 16);
      EXPECT_LE(std::abs(height(along, 332) - height(along, 0)), 16);
    }
    const auto share = [&](int ground) {
      return static_cast<double>(std::ranges::count(terrain.ground, ground)) / (500 * 333);
    };
    EXPECT_NEAR(share(GROUND_WATER), scenario.settings.world().terrain_water.number, 0.02);
    EXPECT_NEAR(share(GROUND_ROCK), scenario.settings.world().terrain_rock.number, 0.02);
    EXPECT_NEAR(share(GROUND_REEF), scenario.settings.world().terrain_reef.number, 0.04);
    const std::vector<bool> mainland = mainland_of(terrain);
    EXPECT_NEAR(
        static_cast<double>(std::count(mainland.begin(), mainland.end(), true)) / (500 * 333),
        share(GROUND_SOIL) + share(GROUND_REEF), 1e-9);
    const auto is_reachable = [&](const auto& plan) {
      return mainland[terrain.index(static_cast<int>(plan.x), static_cast<int>(plan.y))];
    };
    EXPECT_TRUE(std::ranges::all_of(land.piles, is_reachable));
    for (const ColonyPlan& colony : land.colonies) EXPECT_TRUE(is_reachable(colony.nests.at(0)));
  }
}

}  // namespace
}  // namespace formicary::test
