#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "lab/design_file.hpp"
#include "scenario/landscape.hpp"
#include "tests/fuzz/targets.hpp"

namespace formicary::fuzz {
namespace {

/// Run from the top of the repository.
void seed_from(const std::filesystem::path& folder) {
  for (const auto& file : std::filesystem::directory_iterator(folder))
    seed(read_file(file.path(), limits::scenario_bytes));
}

/// Reads each input as a file of that name. Larger worlds are fair, but slow to lay out.
Target loading(const std::string& name) {
  constexpr int most_cells = 256 * 256;
  return [name](std::string_view bytes) {
    try {
      const Scenario scenario = load_scenario(written(name, bytes));
      const WorldParameters& world = scenario.settings.world();
      if (world.world_width.fixed * world.world_height.fixed <= most_cells) lay_out(scenario);
    } catch (const InputError&) {
      return;
    }
  };
}

}  // namespace

Target maps() {
  seed("rows 4\ncols 6\nplayers 2\nm .0..%.\nm ..*...\nm %...1.\nm ......\n");
  seed("type octile\nheight 3\nwidth 4\nmap\n..@.\n.T.W\nS..G\n");
  return loading("input.map");
}

Target pictures() {
  seed_from("tests/scenario/pictures");
  return loading("input.png");
}

Target scenarios() {
  seed_from("server/scenario/builtin");
  return loading("input.toml");
}

Target designs() {
  seed("species.ant.speed,nest.ants\n4.5,20\n12,40\n");
  seed(
      "\xef\xbb\xbf"
      "A "
      "title\r\nid;preset;species.ant.wander;notes\r\n1;changing-world;2,5;\"a;b\"\r\nTotal;;;"
      "\r\n");
  seed("# seed\tnest.upkeep\n1\t1e-1\n");
  seed("\"[run number]\",\"world.wrap\"\n\"1\",\"true\"\n");
  return [settings = load_scenario("wall").settings](std::string_view bytes) {
    try {
      parse_design(bytes, "input.csv", settings).take_seeds();
    } catch (const InputError&) {
      return;
    }
  };
}

}  // namespace formicary::fuzz
