#include "store/upgrades.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "common/error.hpp"
#include "game/rules_version.hpp"
#include "store/playback.hpp"
#include "tests/support/process.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::Pair;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;
using RenamedParameter = UpgradeStep::RenamedParameter;
using NarrowedRange = UpgradeStep::NarrowedRange;

Parameter& row_in(Upgrades& upgrades, const std::string& name) {
  return *std::ranges::find_if(upgrades.schema.parameters, [&](const Parameter& row) {
    return row.name == name && row.scope != Scope::caste;
  });
}

/// What a later release might have. Each change bears on the saved world.
Upgrades later_release() {
  Upgrades later = standard_upgrades();
  row_in(later, "nest.upkeep").name = "nest.rent";
  later.steps.push_back({rules_version, RenamedParameter{"nest.upkeep", "nest.rent"}});
  row_in(later, "speed").name = "top_speed";
  later.steps.push_back(
      {rules_version, RenamedParameter{"species.*.speed", "species.*.top_speed"}});

  Parameter& ant_rate = row_in(later, "nest.ant_rate");
  later.steps.push_back({rules_version, NarrowedRange{ant_rate.name, 0, ant_rate.maximum}});
  ant_rate.maximum = 500;

  row_in(later, "contact.stiffness").default_value = 0.3;

  // Being the last row for that member, it is what the kernels read as contact.glide.
  Parameter added = row_in(later, "contact.glide");
  added.name = "contact.slide";
  added.in_old_worlds = std::exchange(added.default_value, 0.1);
  later.schema.parameters.push_back(added);

  later.schema.species.push_back(usual_species("aphid", Mind::grazer));
  return later;
}

/// A world that was saved under rules version 2. It has nest.ant_rate at 900, and a preset and a
/// timed change that set nest.upkeep.
class UpgradedWorld : public testing::Test {
 protected:
  static constexpr std::uint64_t saved_tick = 330;
  static constexpr std::uint64_t last_tick = 380;  // the timed change is at 360

  UpgradedWorld() {
    fs::copy("tests/saves/version-1/worlds/old", world_folder, fs::copy_options::recursive);
    Journal journal(world_folder, Database::Access::write);
    for (const v1::Command& command :
         {set_parameter("nest.upkeep", 30), set_parameter("nest.ant_rate", 800),
          set_parameter("species.beetle.speed", 3)}) {
      v1::Entry entry;
      entry.set_sequence(journal.sequences().last + 1);
      *entry.mutable_command() = command;
      entry.mutable_outcome()->set_status(v1::Outcome::STATUS_APPLIED);
      entry.mutable_outcome()->set_tick(saved_tick);
      journal.add(entry);
    }
  }

  /// The statistics at the end, and the bytes of every creature.
  std::vector<std::string> run_on(const Upgrades& upgrades) const {
    const Past past = read_past(world_folder);
    Playback playback(program(), past, end_of_time, upgrades);
    while (playback.position().tick < last_tick) playback.advance();
    EXPECT_EQ(playback.commands_refused(), 0);
    const game::Game& game = playback.game();
    std::vector<std::string> ending = {game.statistics().SerializeAsString()};
    for (int species = 0; species < std::ssize(game.settings().species()); species++) {
      for (const CreatureRow& row : game.world().creatures(species))
        ending.emplace_back(reinterpret_cast<const char*>(&row), sizeof(row));
    }
    std::ranges::sort(ending);
    return ending;
  }

  TemporaryFolder folder;
  fs::path world_folder = folder.path("old");
};

TEST_F(UpgradedWorld, RunsAsItDidAfterParametersAndSpeciesHaveChanged) {
  const std::vector<std::string> ending = run_on(standard_upgrades());
  EXPECT_GT(ending.size(), 100U);
  EXPECT_TRUE(run_on(later_release()) == ending);

  Upgrades careless = later_release();
  Parameter& added = row_in(careless, "contact.slide");
  added.in_old_worlds = added.default_value;
  EXPECT_FALSE(run_on(careless) == ending);
}

TEST_F(UpgradedWorld, IsDamagedWithoutAnyOneStepOrAValueForOldWorlds) {
  const auto expect_damage = [&](const Upgrades& upgrades, const std::string& cause) {
    EXPECT_THAT([&] { run_on(upgrades); }, ThrowsMessage<DamagedError>(HasSubstr(cause)));
  };
  std::size_t step = standard_upgrades().steps.size();
  for (const char* cause : {R"(unknown key "upkeep")", R"(unknown key "speed")",
                            "nest.ant_rate must be a number from 0 to 500"}) {
    Upgrades careless = later_release();
    careless.steps.erase(careless.steps.begin() + static_cast<std::ptrdiff_t>(step++));
    expect_damage(careless, cause);
  }
  Upgrades careless = later_release();
  row_in(careless, "contact.slide").in_old_worlds.reset();
  expect_damage(careless, "contact.slide is missing");
}

TEST_F(UpgradedWorld, KeepsItsFormerRangeWhenSavedAgainButANewWorldHasTheNarrowOne) {
  const Upgrades later = later_release();
  const LoadedWorld world = load(program(), checkpoints_in(world_folder).back(), later);
  Parts parts = parts_of(*world.game);
  const auto reopen = [&] {
    std::size_t next = 0;
    return decode_checkpoint([&] { return parts.at(next++); }, program().device(), "it", later);
  };
  EXPECT_EQ(reopen().state.world.blueprint.settings.world().nest_ant_rate.number, 900);
  parts[0].mutable_head()->set_first_rules_version(rules_version);
  EXPECT_THAT(reopen, ThrowsMessage<DamagedError>(HasSubstr("from 0 to 500")));
}

TEST(Upgrades, ANewWorldRecordsTheRulesThatItWasMadeUnder) {
  TestWorld world("");
  EXPECT_EQ(parts_of(world)[0].head().first_rules_version(), rules_version);
}

TEST(Upgrades, ASaveFromBeforeALayerGivesItItsDefaults) {
  TestWorld world("", {"scent.attack.lifetime=9"});
  Parts parts = parts_of(world);
  parts[0].mutable_head()->mutable_parameters()->erase("scent.attack.lifetime");
  EXPECT_EQ(decoded(parts).state.world.blueprint.settings.layer(LAYER_ATTACK).lifetime.number,
            scent_layers[LAYER_ATTACK].lifetime);
}

TEST(Upgrades, ANarrowedRangeFollowsALaterRename) {
  Upgrades later = standard_upgrades();
  row_in(later, "mass").name = "weight";
  later.steps = {{5, NarrowedRange{"species.*.mass", 0, 1e6}},
                 {6, RenamedParameter{"species.*.mass", "species.*.weight"}}};
  EXPECT_EQ(Settings(later.schema_for(4)).at("species.prey.weight").maximum, 1e6);
  EXPECT_EQ(Settings(later.schema_for(5)).at("species.prey.weight").maximum,
            row_in(later, "weight").maximum);
}

TEST(Upgrades, AColonysBooksBecomeNamedTotalsOnce) {
  v1::CheckpointHead head;
  head.mutable_stamp()->set_rules_version(3);
  v1::SavedColony& colony = *head.add_colonies();
  colony.set_loads_delivered(9);
  for (int book = 1; book <= 7; book++) colony.add_books(book);
  standard_upgrades().apply(head);
  head.mutable_stamp()->set_rules_version(rules_version);
  standard_upgrades().apply(head);
  EXPECT_THAT(colony.totals(),
              UnorderedElementsAre(Pair("loads_delivered", 9), Pair("gathered", 1),
                                   Pair("meals", 2), Pair("births", 3), Pair("upkeep", 4),
                                   Pair("orders", 5), Pair("stolen", 6), Pair("damage", 7)));
  EXPECT_EQ(head.first_rules_version(), 3U);
}

TEST(Upgrades, TheStepsAreInOrderAndFitTheParameters) {
  const Upgrades& upgrades = standard_upgrades();
  EXPECT_TRUE(std::ranges::is_sorted(upgrades.steps, {}, &UpgradeStep::rules_version));
  EXPECT_LE(upgrades.steps.back().rules_version, rules_version);
  Settings oldest(upgrades.schema_for(1));
  for (const MindRow& row : minds) {
    if (!row.is_unique) oldest.add_species(usual_species(std::string(row.name), row.mind));
  }
  for (const Setting& setting : oldest.all()) {
    v1::Command command = set_parameter(setting.key, 0);
    upgrades.apply(command);
    EXPECT_EQ(command.set_parameter().key(), setting.key) << "a key that was given up is in use";
  }
}

}  // namespace
}  // namespace formicary::test
