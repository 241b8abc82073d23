#include "compute/launch.hpp"

#include <algorithm>
#include <cstdlib>
#include <latch>
#include <thread>

#include "game/self_test.hpp"
#include "lab/run.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Launches, ALaunchTakesWhatItsBindingsHoldAtEachRun) {
  compute::Queue queue(program(), {});
  const compute::Buffer to = queue.upload(std::vector<int>(8));
  compute::Bindings bindings{{{"from", queue.upload(std::vector(8, 1))}, {"to", to}, {"count", 2}}};
  compute::Launch copy(queue, "copy_memory", bindings);
  copy(compute::rows(2));
  bindings.values["from"] = queue.upload(std::vector(8, 5));
  bindings.values["count"] = 1;
  copy(compute::rows(1));
  copy(compute::rows(0));
  EXPECT_THAT(queue.read<int>(to, 8), ElementsAre(5, 5, 5, 5, 1, 1, 1, 1));
  EXPECT_EQ(queue.counts().launches, 2U);
  EXPECT_EQ(queue.counts().waits, 1U);
}

/// Makes a copy on a queue of its own, as a world would, with work-items for so many rows.
void copy_with(std::size_t rows, std::latch& all_ready) {
  constexpr int fours = 1 << 21;
  compute::Queue queue(program(), {});
  const compute::Buffer words = queue.allocate(fours * sizeof(int) * 4);
  const compute::Bindings bindings{{{"from", words}, {"to", words}, {"count", fours}}};
  compute::Launch copy(queue, "copy_memory", bindings);
  copy(compute::rows(1));
  queue.finish();
  all_ready.arrive_and_wait();
  copy(compute::rows(rows));
  queue.finish();
}

TEST(Launches, OneWorldMayWidenALaunchWhileOthersRunTheSameKernel) {
  const auto with_eight_threads = [] {
    setenv("POCL_MAX_PTHREAD_COUNT", "8", 1);  // NOLINT(concurrency-mt-unsafe): no threads yet
    for (std::size_t rows = 256; rows <= 4096; rows += 128) {
      std::latch all_ready(6);
      std::vector<std::jthread> worlds;
      for (const std::size_t own : {1UL, 1UL, rows, 1UL, 1UL, 1UL})
        worlds.emplace_back(copy_with, own, std::ref(all_ready));
    }
    std::_Exit(0);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(with_eight_threads(), testing::ExitedWithCode(0), "");
}

TEST(Launches, AMissingOrMistypedArgumentIsNamedBeforeAnythingRuns) {
  compute::Queue queue(program(), {});
  const compute::Buffer words = queue.allocate(16);
  const std::vector<std::pair<compute::Bindings, std::string>> cases = {
      {{{{"from", words}, {"count", 1}}}, "bound to to"},
      {{{{"from", 1}, {"to", words}, {"count", 1}}}, "bound to from"},
      {{{{"from", words}, {"to", words}, {"count", words}}}, "bound to count"},
      {{{{"from", words}, {"to", words}, {"count", std::uint64_t{1}}}}, "bound to count"}};
  for (const auto& faulty : cases) {
    EXPECT_THAT([&] { return compute::Launch(queue, "copy_memory", faulty.first); },
                testing::ThrowsMessage<std::logic_error>(HasSubstr(faulty.second)));
  }
}

TEST(Launches, ATickOfMeadowWithEveryRouteIsAtMostTwentyLaunchesAndOneWait) {
  Game world(program(), load_scenario("meadow"));
  for (int route = 0; route < 4 * 8; route++) {
    const auto x = static_cast<float>(20 + 30 * route);
    ASSERT_EQ(world.apply(standing(paint("food", {{x, 100}, {x, 160}}, 4, 1 + route % 4))).status(),
              v1::Outcome::STATUS_APPLIED);
  }
  ASSERT_EQ(world.apply(spawn("queen", place_of(world.world().sites().at(0)))).status(),
            v1::Outcome::STATUS_APPLIED);
  for (int tick = 0; tick < 32; tick++) world.step();  // in which the family tree is begun
  constexpr int ticks = 320;
  const double painted = total_of(world.statistics(), "energy_painting");
  const compute::QueueCounts before = world.world().queue_counts();
  for (int tick = 0; tick < ticks; tick++) world.step();
  EXPECT_LE(world.world().queue_counts().launches - before.launches, 20U * ticks);
  EXPECT_EQ(world.world().queue_counts().waits - before.waits, std::uint64_t{ticks});
  EXPECT_GT(total_of(world.statistics(), "energy_painting"), painted);
}

TEST(Devices, ADiscreteGpuComesBeforeAnIntegratedOneWithMoreMemory) {
  using enum compute::Device::Kind;
  std::vector<compute::Device> devices = {
      {.name = "cpu", .kind = cpu, .memory_bytes = 64},
      {.name = "integrated", .kind = gpu, .is_integrated = true, .memory_bytes = 48},
      {.name = "small", .kind = gpu, .memory_bytes = 4},
      {.name = "large", .kind = gpu, .memory_bytes = 8}};
  std::ranges::sort(devices, is_better);
  std::vector<std::string> names(devices.size());
  std::ranges::transform(devices, names.begin(), &compute::Device::name);
  EXPECT_THAT(names, ElementsAre("large", "small", "integrated", "cpu"));
}

}  // namespace
}  // namespace formicary::test
