#include <gmock/gmock.h>
#include <stb_image.h>

#include <algorithm>
#include <boost/json/parse.hpp>

#include "common/files.hpp"
#include "tests/support/client.hpp"
#include "tests/support/server.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

boost::json::object json_from(const std::vector<std::string>& arguments) {
  Process process(arguments);
  EXPECT_EQ(process.wait(), 0) << process.errors();
  return boost::json::parse(process.output()).as_object();
}

// A small meadow with everything going on.
constexpr const char* busy_world =
    "[world]\nwidth = 250\nheight = 200\nimmigration = true\n[terrain]\nrelief = true\n"
    "[layout]\ncolonies = 4\npiles = 1\npile_distance = 25\npile_regrowth = 0.5\n"
    "[nest]\nenergy = 900\nqueen_rate = 2\nspacing = 40\n[food]\nenergy = 30\n"
    "[species.ant]\nlimit = 1300\n[species.prey]\ncount = 80\n[species.predator]\ncount = 6\n";

#ifdef __x86_64__
TEST(Program, EightLanesPassTheSelfTestWhereSixteenAreUsual) {
  if (!__builtin_cpu_supports("avx512dq")) GTEST_SKIP() << "every other test has eight";
  Process devices({"POCL_KERNELLIB_NAME=avx2", "POCL_LLVM_CPU_NAME=haswell", formicary(), "devices",
                   "--device", "cpu"});
  EXPECT_EQ(devices.wait(), 0) << devices.errors();
  EXPECT_THAT(devices.output(), testing::ContainsRegex("haswell[^\n]*\n +chosen"));
}
#endif

TEST(Program, TheHashIsTheSameWithAnyThreadsGroupSizeOrViewers) {
  const TemporaryFolder folder;
  const std::string scenario = folder.write("busy.toml", busy_world);
  const auto run = [&](const std::string& threads, const std::string& group_size) {
    return json_from({"POCL_MAX_PTHREAD_COUNT=" + threads, formicary(), "run", scenario, "--ticks",
                      "3000", "--json", "--group-size", group_size});
  };
  const boost::json::object reference = run("2", "1");
  for (const char* name : {"births_ant", "births_prey", "deaths_ant_war", "deaths_prey_hunted",
                           "deaths_ant_eaten", "nests_founded"}) {
    EXPECT_GT(reference.at("totals").at(name).as_int64(), 0) << name;
  }
  EXPECT_EQ(reference.at("energy_error"), 0);
  EXPECT_EQ(run("1", "1"), reference);
  EXPECT_EQ(run("2", "7"), reference);

  TestServer server(serving(folder.path("data"), {"--world", "main=" + scenario, "--paused"}));
  const Address address = server.at();
  std::array<TestClient, 3> viewers = {{{address, {0, 0, 250, 200}, server.token()},
                                        {address, {-30, -30, 80, 80}},
                                        {address, {100, 60, 20, 20}}}};
  viewers[0].ask(step(3000));
  viewers[0].await([&] {
    for (TestClient& viewer : viewers) viewer.update();
    return viewers[0].mirror()->tick() == 3000;
  });
  EXPECT_EQ(server.terminate(), 0);
  EXPECT_EQ(server.await_log("stopped at tick 3000 with hash (\\w+)"),
            reference.at("hash").as_string());
}

TEST(Program, RunWritesJsonCsvAndAPicture) {
  const TemporaryFolder folder;
  const boost::json::object result =
      json_from({formicary(), "run", "tests/end_to_end/crossroads.map", "--ticks", "0610", "--seed",
                 "5", "--json", "--set", "map.scale=8", "--csv", folder.path("a.csv"), "--png",
                 folder.path("a.png")});
  EXPECT_EQ(result.at("seed"), 5);
  EXPECT_EQ(result.at("ticks"), 610);
  EXPECT_EQ(result.at("immigrants"), 0);
  EXPECT_EQ(result.at("population").at("prey"), 0);
  ASSERT_EQ(result.at("colonies").as_array().size(), 4U);
  for (const boost::json::value& colony : result.at("colonies").as_array())
    EXPECT_GT(colony.at("loads_delivered").as_int64(), 50);

  const std::string csv = folder.read("a.csv");
  EXPECT_THAT(csv, testing::StartsWith("tick,population_ant,"));
  EXPECT_THAT(csv, HasSubstr("\n610," +
                             std::to_string(result.at("population").at("ant").as_int64()) + ","));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 23);
  int width = 0;
  int height = 0;
  EXPECT_EQ(stbi_info(folder.path("a.png").c_str(), &width, &height, nullptr), 1);
  EXPECT_EQ(width, 160 * 12);
}

TEST(Program, BenchReportsFiguresThatAgree) {
  const boost::json::object result = json_from({formicary(), "bench", "open-ground", "--json"});
  EXPECT_EQ(result.at("creatures"), 1000);
  EXPECT_NEAR(result.at("updates_per_second").to_number<double>() /
                  result.at("ticks_per_second").to_number<double>(),
              1000, 1e-6);
  EXPECT_LE(result.at("tick_ms").at("p50").to_number<double>(),
            result.at("tick_ms").at("p99").to_number<double>());
  EXPECT_GT(result.at("kernels_ms").at("move_ants").to_number<double>(), 0);
  EXPECT_GT(result.at("peak_memory_bytes").as_int64(), 1 << 20);
}

TEST(Program, BenchMakesAScenarioSmallerAtTheSameDensityAndCountsItsWork) {
  const boost::json::object result = json_from({formicary(), "bench", "crowd", "--size", "0.03",
                                                "--warm-up", "64", "--ticks", "1", "--json"});
  const auto figure = [&](const char* key) { return result.at(key).to_number<double>(); };
  EXPECT_NEAR(figure("ants"), 32000, 500) << "two nests for each of 16 colonies";
  EXPECT_GT(figure("neighbours"), 1);
  EXPECT_GT(figure("field_bytes"), 362 * 362 * 2 + figure("scent_tiles") * 8000);
  EXPECT_GT(figure("allocated_bytes"), figure("field_bytes") + figure("ants") * 84);
  EXPECT_GT(figure("bytes_per_second") / figure("ticks_per_second"), figure("ants") * 84);
  EXPECT_GT(figure("copy_bytes_per_second"), 0);
}

TEST(Program, FailuresNameTheirCauseAndSetTheExitStatus) {
  const TemporaryFolder empty;
  const std::vector<std::tuple<std::vector<std::string>, int, std::string>> cases = {
      {{formicary(), "bench", "wall", "--size", "2"}, 2, "placed by [layout]"},
      {{formicary(), "run", "meadow", "--shape", "round"}, 2, "the shape is cpu or gpu"},
      {{formicary(), "devices", "--report", empty.path("no/such.md")}, 2, "cannot write"},
      {{formicary(), "run", "duel", "--ticks", "1", "--every", "10"}, 2, "--every is for --frames"},
      {{formicary(), "world", "replay", "main", "--tilt", "9"}, 2, "are for --frames or --video"},
      {{formicary(), "run"}, 2, "scenario is required"},
      {{formicary(), "run", "meadow", "--ticks", "-1"}, 2, "not a whole number"},
      {{formicary(), "run", "missing.toml"}, 2, "missing.toml: cannot read"},
      {{formicary(), "run", "meadow", "--csv", empty.path("no/such.csv")}, 2, "cannot write"},
      {{"POCL_MEMORY_LIMIT=1", formicary(), "run", "meadow", "--device", "cpu", "--set",
        "world.width=16384", "--set", "world.height=16384"},
       2,
       "the world needs"},
      {{formicary(), "run", "meadow", "--device", "abacus"},
       1,
       "does not match --device \"abacus\""},
      {{"OCL_ICD_VENDORS=" + empty.path(""), formicary(), "run", "meadow"},
       1,
       "apt install pocl-opencl-icd"},
      {serving(empty.path("data"), {"--world", "../x=meadow"}), 2, "not a world name"},
      {{"FORMICARY_LISTEN=localhost:99999", formicary(), "serve"}, 2, "the port must be"},
      {{"DISPLAY=", "WAYLAND_DISPLAY=", program_path("formicary-viewer")},
       1,
       "there is no display"},
      {{program_path("formicary-viewer"), "ftp://x"}, 2, "must start with ws://"},
  };
  for (const auto& [arguments, status, cause] : cases) {
    Process process(arguments);
    EXPECT_EQ(process.wait(), status) << cause;
    EXPECT_THAT(process.errors(), HasSubstr(cause));
    EXPECT_EQ(process.output(), "");
  }
}

TEST(Program, TheParameterPageIsCurrent) {
  Process process({formicary(), "parameters"});
  EXPECT_EQ(process.wait(), 0);
  EXPECT_TRUE(process.output() == read_file("docs/parameters.md", 1 << 20))
      << "run: formicary parameters > docs/parameters.md";
}

}  // namespace
}  // namespace formicary::test
