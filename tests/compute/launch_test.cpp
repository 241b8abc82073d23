#include "compute/launch.hpp"

#include <algorithm>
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

TEST(Launches, OneWorldMayWidenALaunchWhileAnotherRunsTheSameKernel) {
  const auto copy = [](compute::Queue& queue, int fours, std::size_t rows) {
    const std::size_t words = 4 * static_cast<std::size_t>(fours);
    const compute::Buffer to = queue.allocate(words * sizeof(int));
    const compute::Bindings bindings{
        {{"from", queue.upload(std::vector(words, 7))}, {"to", to}, {"count", fours}}};
    compute::Launch launch(queue, "copy_memory", bindings);
    launch(compute::rows(rows));
    EXPECT_EQ(queue.read<int>(to, words).back(), 7);
  };
  compute::Queue narrow(program(), {});
  compute::Queue widening(program(), {});
  const std::jthread other([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) copy(narrow, 1 << 18, 1);
  });
  for (std::size_t rows = 128; rows <= 1 << 16; rows += 128) copy(widening, 1, rows);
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
