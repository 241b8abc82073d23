// Starting on a machine that is short of memory or disk, or that lost its power.
#include <fstream>

#include "sim/rules.hpp"
#include "tests/support/hosting.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

class SmallMachine : public Hosting {
 protected:
  /// A copy of what the driver has compiled of these kernels, which would take long to make again.
  static void copy_kernels_to(const fs::path& to) {
    const TestWorld loaded("");
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
      if (!line.ends_with("/free_all_slots.so")) continue;
      const fs::path kernels =
          fs::path(line.substr(line.find('/'))).parent_path().parent_path().parent_path();
      const fs::path copy = to / kernels.parent_path().filename() / kernels.filename();
      fs::create_directories(copy);
      fs::copy(kernels, copy, fs::copy_options::recursive);
      return;
    }
    FAIL() << "no kernel of PoCL's is loaded";
  }
};

TEST_F(SmallMachine, TheThreeWorldsOfTheComposeFileRunIn1GB) {
  server = std::make_unique<TestServer>(
      serving(data, {"POCL_MEMORY_LIMIT=1", "--paused", "--device", "cpu", "--world", "main=meadow",
                     "--world", "frontier=frontier", "--world", "arena=arena"}));
  await_status("/healthz", 200);
  for (const char* world : {"main", "frontier", "arena"}) connect(world).advance(5);
}

TEST_F(SmallMachine, AKernelThatWasCutShortIsCompiledAgainEvenWithNoPath) {
  copy_kernels_to(folder.path("cache"));
  for (const fs::path& path : fs::recursive_directory_iterator(folder.path("cache"))) {
    if (path.filename() == "free_all_slots.so") fs::resize_file(path, fs::file_size(path) / 2);
  }
  Process devices({"-u", "PATH", "POCL_CACHE_DIR=" + folder.path("cache"), formicary(), "devices"});
  EXPECT_EQ(devices.wait(), 0) << devices.errors();
}

TEST_F(SmallMachine, AFullDiskUnderTheKernelsDoesNotStopTheStart) {
  copy_kernels_to(data + "/cache");
  fs::create_directory(folder.path("crammed"));
  set_fault("no-room-for-kernels");
  std::vector<std::string> arguments = serve_with();
  arguments.insert(arguments.begin(), "POCL_CACHE_DIR=" + folder.path("crammed"));
  server = std::make_unique<TestServer>(arguments);
  EXPECT_EQ(server->world("main").at("state"), "running");
}

TEST(WorldSize, AWorldRunsAlikeWithLessRoomForScentUntilItOutgrowsThat) {
  const Scenario scenario = parse_scenario(
      "[world]\nwidth = 1024\nheight = 1024\n[limits]\ncolonies = 1\n[paint]\ncost = 0\n" +
          nest(30, 30, "ants = 20"),
      "wide");
  MemoryPlan shape = plan_memory(blueprint_of(scenario));
  compute::Device small = program().device();
  small.largest_buffer_bytes =
      std::ranges::find(shape.arrays, "scent", &ArrayPlan::name)->bytes * 2 / 7;
  Game roomy(program(), scenario);
  Game tight(compute::Program(small, kernel_source()), scenario);
  for (int tick = 0; tick < 40; tick++) {
    roomy.step();
    tight.step();
  }
  EXPECT_EQ(tight.audit().hash, roomy.audit().hash);
  const auto cover_the_world = [&] {
    for (const char* layer : {"home", "food", "attack"}) {
      for (int y = 32; y < 1024; y += 64)
        tight.apply(paint(layer, {{0, static_cast<float>(y)}, {1023, static_cast<float>(y)}}, 8));
    }
  };
  EXPECT_THAT(cover_the_world,
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("has outgrown")));
}

}  // namespace
}  // namespace formicary::test
