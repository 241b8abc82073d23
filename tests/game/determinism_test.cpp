#include <fmt/format.h>

#include <map>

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

TEST(Determinism, TheSelfTestGivesTheReferenceHash) {
  EXPECT_EQ(self_test_hash(program()), reference_hash)
      << std::hex << "it gave 0x" << self_test_hash(program());
}

TEST(Determinism, TheKernelsGiveTheSameHashesInTheirShapeForAGpu) {
  EXPECT_EQ(self_test_hash(gpu_shaped_program()), reference_hash);
  for (const auto& [scenario, hash] : reference_runs) {
    if (scenario != "meadow" && scenario != "two-sources") continue;  // folded bins; gates
    EXPECT_EQ(reference_run_hash(gpu_shaped_program(), scenario), hash) << scenario;
  }
}

TEST(Determinism, AWorldUnderAStreamOfCommandsGivesOneHashInBothShapes) {
  EXPECT_EQ(eventful_run(gpu_shaped_program(), 3, 8).hash, eventful_run(program(), 3, 8).hash);
}

TEST(Determinism, EveryBuiltInScenarioHasAReferenceHashAndTheSmallOnesGiveTheirs) {
  std::vector<std::string> listed;
  for (const auto& [scenario, hash] : reference_runs) {
    listed.emplace_back(scenario);
    if (scenario == "crowd" || scenario == "melee" || scenario == "wilderness") continue;
    EXPECT_EQ(reference_run_hash(program(), scenario), hash) << scenario;
  }
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(builtin_scenario_names()));
}

TEST(Determinism, ADeviceThatMiscompilesIsRefused) {
  std::string source = kernel_source();
  source.replace(source.find("#define DETOUR_TICKS 12"), 23, "#define DETOUR_TICKS 11");
  const DeviceChoice choice = choose_device({"0"}, source);
  EXPECT_FALSE(choice.program.has_value());
  EXPECT_THAT(choice.failure, HasSubstr("refused: its self-test gave the hash"));
}

TEST(Determinism, TheLedgerIsExactAtEveryTickOfABusyWorld) {
  Game world(program(),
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

template <typename Item>
Item& first_that(std::vector<Item>& items, const auto& is_such) {
  return items.at(std::ranges::find_if(items, is_such) - items.begin());
}

void change_sight(State& state, const std::function<void(Sight&)>& change) {
  Sight sight = *state.world.sights.at(1);
  change(sight);
  state.world.sights.at(1) = std::make_shared<Sight>(sight);
}

TEST(Determinism, TheHashCoversEveryKindOfState) {
  Game busy(program(), load_scenario("self-test"));
  for (int tick = 0; tick < 60; tick++) busy.step();
  // All of them, since a dead planner's mind is not state.
  const auto minds = [](void (*edit)(Planner&)) {
    return [=](State& state) { std::ranges::for_each(state.world.minds.begin()->second, edit); };
  };
  const auto patch = [](State& state) -> Patch& {
    return first_that(state.world.patches, [](const Patch& one) { return one.grazed_at != 0; });
  };
  const auto play = [](State& state) -> v1::SavedPlay& { return state.roster.colonies[1].play; };
  const auto records = [](State& state) { return state.roster.game.mutable_records(); };
  const auto nothing = std::make_shared<Blocks>();
  std::map<std::string, std::function<void(State&)>> edits = {
      {"seed", [](State& state) { state.world.blueprint.seed++; }},
      {"tick", [](State& state) { state.world.tick++; }},
      {"changes", [](State& state) { state.world.changes++; }},
      {"parameter", [](State& state) { state.world.blueprint.settings.set("nest.upkeep", 2); }},
      {"ground", [](State& state) { state.world.terrain.front() ^= 1U; }},
      {"height", [](State& state) { state.world.terrain.back() ^= 1U; }},
      {"scent", [](State& state) { std::ranges::fill(state.world.tile_batches.at(0), 1); }},
      {"plant's energy", [&](State& state) { patch(state).energy++; }},
      {"plant's grazing", [&](State& state) { patch(state).grazed_at += 2; }},
      {"garden", [](State& state) { state.world.plots.at(0).trodden_at += 2; }},
      {"mind's home", minds([](Planner& mind) { mind.home++; })},
      {"mind's task", minds([](Planner& mind) { mind.tasks[0].ticks++; })},
      {"mind's memories", minds([](Planner& mind) { mind.memory_count /= 2; })},
      {"mind's path", minds([](Planner& mind) { mind.path_left = mind.path_left == 0 ? 1 : 0; })},
      {"seen", [&](State& state) { change_sight(state, [&](Sight& its) { its.seen = nothing; }); }},
      {"explored",
       [&](State& state) { change_sight(state, [&](Sight& its) { its.explored = nothing; }); }},
      {"remembered",
       [](State& state) {
         change_sight(state, [](Sight& its) {
           its.memories = std::make_shared<GroundMemories>(GroundMemories{{{0, 0}, {}}});
         });
       }},
      {"traits", [](State& state) { state.world.colony_rules[1].traits++; }},
      {"queens' site", [](State& state) { state.world.colony_rules[1].site++; }},
      {"ledger", [](State& state) { add_to(state.world.census.flows[FLOW_ROT], 1); }},
      {"accounts",
       [](State& state) { add_to(state.world.census.colony_totals[1][COLONY_GATHERED], 1); }},
      {"name", [](State& state) { state.roster.colonies[1].name += "s"; }},
      {"player", [](State& state) { state.roster.colonies[1].id++; }},
      {"finished", [](State& state) { state.roster.colonies[1].is_finished = true; }},
      {"score", [&](State& state) { play(state).set_food(play(state).food() + 1); }},
      {"absence", [&](State& state) { play(state).mutable_absence(); }},
      {"route", [&](State& state) { play(state).add_routes(); }},
      {"match", [](State& state) { state.roster.game.set_number(9); }},
      {"result", [&](State& state) { records(state)->add_results(); }},
      {"rating", [&](State& state) { records(state)->add_ratings(); }},
      {"news", [](State& state) { state.roster.game.add_news(); }},
  };
  const State original = busy.capture();
  for (const PoolPlan& pool : plan_memory(original.world.blueprint).pools) {
    if (pool.index != ANT_POOL && pool.index != SITE_POOL) continue;
    for (int word = 0; word < pool.words; word++) {
      edits[fmt::format("word {} of pool {}", word, pool.index)] = [=](State& state) {
        auto& words = pool.index == SITE_POOL ? state.world.pools.back() : state.world.pools[0];
        for (std::size_t row = 0; row < state.world.census.rows[pool.index]; row++)
          words.at(word_index(pool.words, row, word)) ^= 1;
      };
    }
  }
  ASSERT_EQ(Game(program(), original).audit().hash, busy.audit().hash);
  for (const auto& [what, edit] : edits) {
    State state = original;
    edit(state);
    EXPECT_NE(Game(program(), state).audit().hash, busy.audit().hash) << what;
  }
}

TEST(WorldSize, AWorldTooLargeForTheDeviceIsRefusedWithTheBytes) {
  compute::Device small = program().device();
  small.memory_bytes = 1 << 30;
  MemoryPlan plan = plan_memory(
      blueprint_of(parse_scenario("[world]\nwidth = 16384\nheight = 16384", "huge.toml")));
  EXPECT_THAT([&] { fit_to_device(plan, small, "huge.toml", ""); },
              testing::ThrowsMessage<InputError>(testing::MatchesRegex(
                  "huge.toml: the world needs [0-9]{10} bytes .* has 1073741824 bytes .*")));
}

}  // namespace
}  // namespace formicary::test
