// Writes the folder of saves for the present version of the format. A test in
// tests/end_to_end/worlds_test.cpp must then open it.
#include "common/files.hpp"
#include "tests/support/hosting.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

class MakeSave : public Hosting {};

TEST_F(MakeSave, ThePresentVersion) {
  const std::string beetles =
      "[species.beetle]\nmind = \"grazer\"\ncount = 5\nlimit = 8\n"
      "[[gate]]\nname = 'g'\npoints = [[9, 20], [9, 40]]\n[[event]]\nat = 12\nset.nest.upkeep = 1\n"
      "[[preset]]\nname = 'p'\nset.nest.upkeep = 2\n";
  serve({"--paused", "--world",
         "old=" +
             folder.write("old.toml",
                          read_file("server/scenario/builtin/self-test.toml", 1 << 20) + beetles),
         "--set", "species.ant.limit=400", "--set", "limits.nests=24", "--set",
         "limits.scent_tiles=99"});
  TestClient viewer = connect();
  viewer.advance(40);
  ASSERT_EQ(viewer.ask(found_colony({55, 35}, "Ameisenstraße")).reason(), "");
  ASSERT_EQ(viewer.ask(draw_ground(v1::GROUND_WATER, {{50, 55}}, 6)).reason(), "");
  viewer.advance(250);
  must({"admin", "checkpoint", "old"});
  viewer.advance(40);
  ASSERT_EQ(viewer.ask(paint("attack", {{60, 10}}, 6, 6)).reason(), "");
  const fs::path saves = "tests/saves/version-" + std::to_string(format_version);
  fs::remove_all(saves);
  write_past(past("old"), saves / "worlds/old");
  must({"world", "export", "old", saves / "old.formicary"});
  EXPECT_EQ(read_past(saves / "worlds/old").last_sequence(), 3U);
}

}  // namespace
}  // namespace formicary::test
