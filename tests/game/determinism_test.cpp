#include <set>

#include "common/error.hpp"
#include "game/reference_runs.hpp"
#include "game/self_test.hpp"
#include "lab/run.hpp"
#include "sim/rules.hpp"
#include "tests/support/eventful_run.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

TEST(RuleOfDeterminism, TheSelfTestGivesTheReferenceHash) {
  EXPECT_EQ(self_test_hash(program()), reference_hash)
      << std::hex << "it gave 0x" << self_test_hash(program());
}

TEST(RuleOfDeterminism, TheKernelsGiveTheSameHashesInTheirShapeForAGpu) {
  EXPECT_EQ(self_test_hash(gpu_shaped_program()), reference_hash);
  for (const auto& [scenario, hash] : reference_runs) {
    if (scenario != "meadow" && scenario != "two-sources") continue;  // folded bins; gates
    EXPECT_EQ(reference_run_hash(gpu_shaped_program(), scenario), hash) << scenario;
  }
}

TEST(RuleOfDeterminism, AWorldUnderAStreamOfOrdersGivesItsPinnedHashesInBothShapes) {
  for (const auto& [seed, hash] :
       {std::pair<unsigned, std::uint64_t>(5, 0xf822ec4b08156324), {6, 0xdf3f36a5b4ea5d0c}}) {
    const EventfulRun run = eventful_run(program(), seed, 30);
    EXPECT_EQ(run.hash, hash) << std::hex << "it gave 0x" << run.hash;
    EXPECT_GT(run.unpaid_routes, 0);
    for (const char* name : {"nests_founded", "nests_lost", "refused_scent_tiles"})
      EXPECT_GT(total_of(run.statistics, name), 0) << name;
  }
  EXPECT_EQ(eventful_run(gpu_shaped_program(), 3, 8).hash, eventful_run(program(), 3, 8).hash);
}

TEST(RuleOfDeterminism, EveryBuiltInScenarioHasAReferenceHashAndTheSmallOnesGiveTheirs) {
  std::vector<std::string> listed;
  for (const auto& [scenario, hash] : reference_runs) {
    listed.emplace_back(scenario);
    if (scenario == "crowd" || scenario == "melee" || scenario == "wilderness") continue;
    EXPECT_EQ(reference_run_hash(program(), scenario), hash) << scenario;
  }
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(builtin_scenario_names()));
}

TEST(RuleOfDeterminism, ADeviceThatMiscompilesIsRefused) {
  std::string source = kernel_source();
  source.replace(source.find("#define DETOUR_TICKS 12"), 23, "#define DETOUR_TICKS 11");
  const DeviceChoice choice = choose_device({"0"}, source);
  EXPECT_FALSE(choice.program.has_value());
  EXPECT_THAT(choice.failure, HasSubstr("refused: its self-test gave the hash"));
}

TEST(RuleOfDeterminism, TheLedgerIsExactAtEveryTickOfABusyWorld) {
  Simulation world(program(),
                   load_scenario("self-test", {"world.immigration=true", "species.ant.limit=90"}));
  for (int tick = 0; tick < 3000; tick++) {
    world.step();
    ASSERT_EQ(world.audit().energy_error, 0) << tick;
  }
  for (const char* name : {"births_ant", "births_prey", "deaths_ant_war", "deaths_prey_eaten",
                           "nests_founded", "refused_ant", "refused_carcasses"}) {
    EXPECT_GT(total_of(world.statistics(), name), 0) << name;
  }
}

TEST(RuleOfDeterminism, TheHashCoversEveryKindOfState) {
  TestWorld world(nest(10, 10, "ants = 3"), {"paint.cost=0"});
  std::set<std::uint64_t> hashes = {
      world.audit().hash, TestWorld(nest(10, 10, "ants = 3"), {"paint.cost=0"}, 2).audit().hash};
  const std::vector<v1::Command> commands = {
      paint("home", {{50, 50}}), draw_ground(v1::GROUND_REEF, {{90, 90}}, 2), set_rates(1, 0),
      set_parameter("nest.upkeep", 2), spawn("prey", {70, 70})};
  for (const v1::Command& command : commands) {
    world.must(command);
    hashes.insert(world.audit().hash);
  }
  EXPECT_EQ(hashes.size(), commands.size() + 2);
}

TEST(RuleOfSize, AWorldTooLargeForTheDeviceIsRefusedWithTheBytes) {
  compute::Device small = program().device();
  small.memory_bytes = 1 << 30;
  Shape shape = plan_memory(
      blueprint_of(parse_scenario("[world]\nwidth = 16384\nheight = 16384", "huge.toml")));
  EXPECT_THAT([&] { fit_to_device(shape, small, "huge.toml", ""); },
              testing::ThrowsMessage<InputError>(testing::MatchesRegex(
                  "huge.toml: the world needs [0-9]{10} bytes .* has 1073741824 bytes .*")));
}

}  // namespace
}  // namespace formicary::test
