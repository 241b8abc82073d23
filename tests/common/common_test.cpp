#include <gmock/gmock.h>

#include <set>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/names.hpp"
#include "common/text.hpp"
#include "common/tiles.hpp"
#include "tests/support/process.hpp"
#include "tests/support/property.hpp"

namespace formicary::test {
namespace {

TEST(Text, QuotingKeepsAnyScriptAndEscapesTheRest) {
  EXPECT_EQ(in_quotes("Муравей 蟻"), "\"Муравей 蟻\"");
  EXPECT_EQ(in_quotes("a\n\"b\"\xff\x1b"), R"("a\x0a\"b\"\xff\x1b")");
  std::string long_text;
  for (int letter = 0; letter < 100; letter++) long_text += "蟻";
  EXPECT_THAT(in_quotes(long_text), testing::EndsWith("蟻...\""));
}

TEST(Text, NamesMustBePrintableAndShort) {
  EXPECT_EQ(fault_in_name("%s ## Ωμέγα"), std::nullopt);
  for (const std::string& name :
       {std::string(" "), std::string(65, 'a'), std::string("a\tb"), std::string("\xd0")}) {
    EXPECT_NE(fault_in_name(name), std::nullopt) << in_quotes(name);
  }
}

TEST(Text, NamesThatDifferOnlyInCaseSpacingOrEncodingAreOne) {
  for (const auto& [one, other] : {std::pair{"Ant Queen", " antqueen"},
                                   {"МУРАВЕЙ", "муравей"},
                                   {"Straße", "STRASSE"},
                                   {"Zo\u00eb", "Zoe\u0308"},
                                   {"蟻\u3000王", "蟻王"},
                                   {"a\u200bb\u00a0", "ab"}}) {
    EXPECT_EQ(name_key(one), name_key(other)) << one;
  }
  EXPECT_NE(name_key("Zo\u00eb"), name_key("Zoe"));
  EXPECT_EQ(name_key("\u200b "), "");
  EXPECT_TRUE(fault_in_name("line\u2028break").has_value());
}

TEST(Tiles, CoverExactlyTheCellsOfAnArea) {
  expect_for_all([] {
    const Extent world{any_from(64, 200), any_from(64, 200), any_from(0, 1) == 1};
    const Area area{any_from(-300, 300), any_from(-300, 300), any_from(0, 300), any_from(0, 300)};
    const int level = any_from(0, 2);
    std::set<TilePlace> expected;
    for (int y = 0; y < world.height; y++) {
      for (int x = 0; x < world.width; x++) {
        if (contains(world, area, x, y))
          expected.insert({(x >> level) / tile_side, (y >> level) / tile_side});
      }
    }
    const std::vector<TilePlace> tiles = tiles_in(world, area, level);
    RC_ASSERT(tiles.size() == expected.size());
    RC_ASSERT(std::set(tiles.begin(), tiles.end()) == expected);
  });
}

TEST(Files, AnUnfinishedOutputLeavesTheOldFile) {
  const TemporaryFolder folder;
  const std::string path = folder.write("result", "old");
  OutputFile(path).stream() << "lost";
  EXPECT_EQ(folder.read("result"), "old");
  OutputFile file(path);
  file.stream() << "new";
  file.finish();
  EXPECT_EQ(folder.read("result"), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("")), {}), 1);
  EXPECT_THROW(read_file(path, 2), InputError);
  EXPECT_THROW(read_file(folder.path(""), 1 << 20), InputError);
}

}  // namespace
}  // namespace formicary::test
