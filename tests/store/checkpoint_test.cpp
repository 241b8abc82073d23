#include <random>
#include <set>

#include "common/error.hpp"
#include "game/rules_version.hpp"
#include "lab/run.hpp"
#include "store/saved_columns.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void run_on(Game& world, int ticks) {
  for (int tick = 0; tick < ticks; tick++) world.step();
}

/// Every kind of state that there is, at its limits.
std::unique_ptr<Game> busy_world(const std::vector<std::string>& overrides = {}) {
  auto world = std::make_unique<Game>(program(), load_scenario("self-test", overrides));
  std::vector<v1::Command> commands = {paint("attack", {{66, 9}, {70, 20}}, 2),
                                       draw_ground(v1::GROUND_WATER, {{70, 50}, {71, 65}}, 9),
                                       set_parameter("upgrade.cost", 1),
                                       {},
                                       {},
                                       {}};
  commands[3].mutable_upgrade()->set_trait(v1::TRAIT_DAMAGE);
  commands[4].mutable_upgrade()->set_trait(v1::TRAIT_SPEED);
  commands[3].mutable_upgrade()->set_colony(1);
  commands[4].mutable_upgrade()->set_colony(2);
  commands[5].mutable_set_queen_site()->set_colony(2);
  set(*commands[5].mutable_set_queen_site()->mutable_site(), {60.5, 28});
  for (const v1::Command& command : commands) EXPECT_EQ(world->apply(command).reason(), "");
  return world;
}

v1::Part& first(Parts& parts, v1::Part::KindCase kind) {
  return *std::ranges::find(parts, kind, &v1::Part::kind_case);
}

v1::SavedRows& rows_of(Parts& parts, const std::string& species) {
  return *std::ranges::find_if(parts, [&](const v1::Part& part) {
            return part.has_rows() && part.rows().species() == species;
          })->mutable_rows();
}

v1::SavedColumn& column(v1::SavedRows& rows, const std::string& name) {
  return *std::ranges::find(*rows.mutable_columns(), name, &v1::SavedColumn::name);
}

TEST(Saving, AWorldThatIsSavedAndLoadedAtAnyTickGoesOnToTheSameHash) {
  for (const char* wrap : {"world.wrap=true", "world.wrap=false"}) {
    const auto straight = busy_world({wrap, "world.immigration=true"});
    auto hopping = busy_world({wrap, "world.immigration=true"});
    // At every tick of two cycles of the schedule, and then at growing gaps.
    for (int hop = 0; hop < 100; hop++) {
      hopping = load(program(), decoded(parts_of(*hopping)), "the save").game;
      run_on(*hopping, std::max(1, hop - 64));
      run_on(*straight, std::max(1, hop - 64));
      ASSERT_EQ(hopping->audit().hash, straight->audit().hash) << wrap << straight->tick();
    }
    EXPECT_EQ(hopping->statistics().SerializeAsString(),
              straight->statistics().SerializeAsString());
    EXPECT_EQ(hopping->world().scent_tiles(), straight->world().scent_tiles());
  }
}

TEST(Saving, AWorldOfManyPartsAndBatchesComesBackWhole) {
  Game world(program(),
             load_scenario("meadow", {"world.width=1500", "layout.nests=6", "nest.spacing=100"}));
  run_on(world, 240);
  ASSERT_GT(world.statistics().population(ant_species), 16384U);
  ASSERT_GT(world.world().scent_tiles(), int{WorldCopy::tiles_per_batch});
  const auto copy = load(program(), decoded(parts_of(world)), "the save").game;
  run_on(world, 40);
  run_on(*copy, 40);
  EXPECT_EQ(copy->audit().hash, world.audit().hash);
}

TEST(Saving, TicksCross31And32BitsWithoutHarm) {
  TestWorld young(nest(20, 20, "ants = 40"), {"species.prey.count=60", "plants.half_life=2"});
  young.run(200);
  const auto sunlight_around = [&](std::uint64_t middle) {
    Parts parts = parts_of(young);
    parts[0].mutable_head()->mutable_stamp()->set_tick(middle - 120);
    Game world(program(), decoded(parts).state);
    run_on(world, 130);
    const auto copy = load(program(), decoded(parts_of(world)), "the save").game;
    run_on(world, 130);
    run_on(*copy, 130);
    EXPECT_EQ(world.tick(), middle + 140);
    EXPECT_EQ(world.audit().energy_error, 0);
    EXPECT_EQ(world.audit().hash, copy->audit().hash);
    return total_of(world.statistics(), "energy_sunlight") - young.total("energy_sunlight");
  };
  const double usual = sunlight_around(1 << 20);
  EXPECT_GT(usual, 20);
  for (const unsigned bits : {31U, 32U})
    EXPECT_NEAR(sunlight_around(std::uint64_t{1} << bits), usual, usual / 5) << bits;
}

TEST(Saving, ColumnsThatShareAWordAreSavedUnderTheNameThatEachMindHasForIt) {
  const auto world = busy_world();
  run_on(*world, 60);
  Parts parts = parts_of(*world);
  const auto names = [&](const std::string& species) {
    std::set<std::string> found;
    for (const v1::SavedColumn& one : rows_of(parts, species).columns()) found.insert(one.name());
    return found;
  };
  using testing::Contains, testing::Not;
  EXPECT_THAT(names("ant"), testing::IsSupersetOf({"clock", "detour", "company"}));
  EXPECT_THAT(names("prey"), testing::AllOf(Contains("flight"), Not(Contains("clock"))));
  // The first release had one name for each word.
  column(rows_of(parts, "predator"), "solitude").set_name("clock");
  EXPECT_NO_THROW(load(program(), decoded(parts), "the save"));
}

TEST(Saving, WhatTheKernelsCouldNotSafelyBeGivenIsRefusedByName) {
  const auto world = busy_world();
  run_on(*world, 60);
  const auto head = [](Parts& parts) { return parts[0].mutable_head(); };
  const auto scent = [](Parts& parts) { return first(parts, v1::Part::kScent).mutable_scent(); };
  const auto land = [](Parts& parts) { return first(parts, v1::Part::kTerrain).mutable_terrain(); };
  const std::vector<std::pair<std::string, std::function<void(Parts&)>>> cases = {
      {"x is 4718592",
       [](Parts& all) { column(rows_of(all, "ant"), "x").set_values(0, 72 * CELL); }},
      {"y is -1", [](Parts& all) { column(rows_of(all, ""), "y").set_values(0, -1); }},
      {"colony is 7", [](Parts& all) { column(rows_of(all, "ant"), "colony").set_values(0, 7); }},
      {"colony is 1", [](Parts& all) { column(rows_of(all, "prey"), "colony").set_values(0, 1); }},
      {"species is 9", [](Parts& all) { column(rows_of(all, ""), "species").set_values(0, 9); }},
      {"wound_cause is 6",
       [](Parts& all) { column(rows_of(all, "ant"), "wound_cause").set_values(0, 6); }},
      {"column of no known name",
       [](Parts& all) { column(rows_of(all, "ant"), "age").set_name("wings"); }},
      {"differ in length", [](Parts& all) { column(rows_of(all, "ant"), "age").add_values(1); }},
      {"number of rows is 4000000000",
       [](Parts& all) { rows_of(all, "ant").set_count(4'000'000'000); }},
      {"no known species", [](Parts& all) { rows_of(all, "ant").set_species("../ant"); }},
      {"more ant than its limits",
       [&](Parts& all) {
         head(all)->mutable_capacities()->at("ant").set_limit(180);
         head(all)->mutable_capacities()->at("ant").set_reserved(30);
         for (int& colony : *column(rows_of(all, "ant"), "colony").mutable_values()) colony = 1;
       }},
      {"colony_slots is 65", [&](Parts& all) { head(all)->set_colony_slots(65); }},
      {"world.width must be",
       [&](Parts& all) { head(all)->mutable_parameters()->at("world.width") = 1e9; }},
      {"control characters", [&](Parts& all) { head(all)->mutable_colonies(0)->set_name("a\nb"); }},
      {"number is 0", [&](Parts& all) { head(all)->mutable_colonies(0)->set_number(0); }},
      {"tick or sequence", [&](Parts& all) { head(all)->mutable_stamp()->set_tick(~0ULL); }},
      {"tile's x is 3", [&](Parts& all) { scent(all)->set_tile_x(3); }},
      {"tile's colony is 9", [&](Parts& all) { scent(all)->set_colony(9); }},
      {"wrong size", [&](Parts& all) { scent(all)->add_x(1); }},
      {"listed twice",
       [&](Parts& all) { all.insert(all.begin() + 1, v1::Part(first(all, v1::Part::kScent))); }},
      {"no known kind", [&](Parts& all) { land(all)->mutable_ground()->at(0) = 4; }},
      {"does not match", [&](Parts& all) { land(all)->set_top(1); }},
      {"terrain is missing", [&](Parts& all) { all.erase(all.begin() + 1); }},
      {"patch's y",
       [](Parts& all) { first(all, v1::Part::kPlants).mutable_plants()->set_y(0, 99); }},
      {"energy does not add up",
       [](Parts& all) { column(rows_of(all, "ant"), "load").set_values(0, 77); }},
      {"does not have the hash",
       [](Parts& all) { column(rows_of(all, "ant"), "age").set_values(0, 7); }},
  };
  for (const auto& [cause, edit] : cases) {
    Parts parts = parts_of(*world);
    edit(parts);
    EXPECT_THAT([&] { load(program(), decoded(parts), "the save"); },
                ThrowsMessage<DamagedError>(HasSubstr(cause)));
  }
}

TEST(Saving, AnyStateWithinTheRangesCanBeRun) {
  const auto world = busy_world();
  run_on(*world, 60);
  std::mt19937 random(2687);  // NOLINT(cert-msc51-cpp): the same cases every time
  int accepted = 0;
  for (int round = 0; round < 120; round++) {
    Parts parts = parts_of(*world);
    const Blueprint blueprint = decoded(parts).state.world.blueprint;
    for (const auto& [species, pool] : {std::pair("ant", 0), {"prey", 2}, {"", SPECIES_SLOTS}}) {
      const std::vector<SavedColumn> columns = saved_columns(blueprint, pool);
      for (int change = 0; change < 3; change++) {
        const SavedColumn& chosen = columns[random() % columns.size()];
        for (v1::SavedColumn& saved : *rows_of(parts, species).mutable_columns()) {
          if (saved.name() != chosen.name) continue;
          for (int& value : *saved.mutable_values())
            value = random() % 2 == 0 ? chosen.minimum : chosen.maximum;
        }
      }
    }
    try {
      Game odd(program(), decoded(parts).state);
      run_on(odd, 34);
      for (const CreatureRow& ant : odd.world().creatures(ant_species))
        ASSERT_TRUE(ant.x >= 0 && ant.x < 72 * CELL && ant.y >= 0 && ant.y < 66 * CELL) << round;
      accepted++;
    } catch (const DamagedError&) {
      continue;
    }
  }
  EXPECT_GT(accepted, 15);
}

TEST(Saving, NewerRulesAndAWorldTooLargeAreRefusedButNotCalledDamage) {
  const auto refusal_of = [](const Parts& parts, const compute::Device& device) -> std::string {
    try {
      decode_checkpoint([&] { return parts[0]; }, device, "the save");
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  Parts parts = parts_of(*busy_world());
  compute::Device small = program().device();
  small.memory_bytes = 1 << 20;
  EXPECT_THAT(refusal_of(parts, small),
              testing::MatchesRegex("the save: the world needs .* more memory"));
  parts[0].mutable_head()->mutable_stamp()->set_rules_version(rules_version + 1);
  EXPECT_THAT(refusal_of(parts, program().device()),
              testing::StartsWith("the save is from a newer Formicary"));
}

}  // namespace
}  // namespace formicary::test
