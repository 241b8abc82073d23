#include "scenario/settings.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/units.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Settings with_every_mind() {
  Settings settings;
  for (const MindRow& row : minds) {
    if (!row.is_unique) settings.add_species(usual_species(std::string(row.name), row.mind));
  }
  return settings;
}

TEST(Parameters, EveryDefaultIsInRangeAndEveryRangeFitsTheKernels) {
  const Settings settings = with_every_mind();
  for (const Setting& setting : settings.all()) {
    SCOPED_TRACE(setting.key);
    const Parameter& parameter = *setting.parameter;
    EXPECT_EQ(fault_in_value(parameter, setting.default_value), std::nullopt);
    EXPECT_EQ(fault_in_value(parameter, setting.in_old_worlds.value_or(setting.value)),
              std::nullopt);
    EXPECT_NEAR(from_fixed(parameter.unit, to_fixed(parameter.unit, parameter.maximum)),
                parameter.maximum, 1e-3);
  }
}

TEST(Parameters, EveryRowAppliesToSomething) {
  const Settings settings = with_every_mind();
  for (const Parameter& parameter : parameter_table()) {
    EXPECT_TRUE(std::ranges::any_of(settings.all(), [&](const Setting& setting) {
      return setting.parameter->name == parameter.name;
    })) << parameter.name;
  }
}

TEST(Settings, ATypedValueFollowsItsKeyInBothForms) {
  Settings settings;
  settings.set("nest.radius", 2.5);
  settings.set("scent.food.lifetime", 2);
  settings.set("species.queen.mass", 7);
  EXPECT_EQ(settings.world().nest_radius.number, 2.5);
  EXPECT_EQ(settings.world().nest_radius.fixed, CELL * 5 / 2);
  EXPECT_EQ(settings.at(settings.world().nest_ant_rate).key, "nest.ant_rate");
  EXPECT_EQ(settings.layer(LAYER_FOOD).lifetime.fixed, 2 * ticks_per_second);
  EXPECT_EQ(settings.layer(LAYER_HOME).lifetime.number, scent_layers[LAYER_HOME].lifetime);
  EXPECT_EQ(settings.species(queen_species).mass.fixed, 7);
  EXPECT_EQ(settings.species(ant_species).mass.fixed, 10);
}

TEST(Settings, AWorkerFollowsTheAntWhereItHasNoValueOfItsOwn) {
  Settings settings = with_every_mind();
  const SpeciesParameters& blind = settings.species(settings.species_index("blind"));
  settings.set("species.ant.radius", 0.25);
  settings.set("species.ant.speed", 1);
  EXPECT_EQ(blind.radius.number, 0.25);
  EXPECT_EQ(settings.at(blind.radius).key, "species.ant.radius");
  EXPECT_EQ(blind.speed.number, 12);
  EXPECT_EQ(settings.species(settings.species_index("planner")).radius.number, 0.4);
}

TEST(Settings, WhatDoesNotApplyScalesNothingAndSpreadsNoScent) {
  const Settings settings;
  EXPECT_FALSE(settings.species(ant_species).young_size.applies());
  EXPECT_EQ(settings.species(ant_species).young_size.fixed, WHOLE);
  EXPECT_EQ(settings.layer(LAYER_KEEP_OUT).diffusion.fixed, 0);
}

TEST(Settings, AWorldHasOnlyOneSpeciesOfAUniqueMind) {
  EXPECT_THAT([] { Settings().add_species(usual_species("empress", Mind::queen)); },
              ThrowsMessage<InputError>(HasSubstr("one of the minds grazer, hunter")));
}

TEST(Settings, TheHashChangesWithEveryValue) {
  const Settings usual = with_every_mind();
  for (const Setting& setting : usual.all()) {
    Settings changed = usual;
    const double least = setting.parameter->minimum;
    changed.set(setting.key, setting.value == least ? setting.maximum : least);
    EXPECT_NE(changed.hash(), usual.hash()) << setting.key;
  }
}

TEST(Settings, ANewParameterChangesNoHashWhileItIsAsInOldWorlds) {
  SettingsSchema schema;
  schema.parameters.insert(schema.parameters.begin(), {.scope = Scope::world,
                                                       .name = "wind.strength",
                                                       .field = &WorldParameters::contact_glide,
                                                       .unit = Unit::ratio,
                                                       .maximum = 1,
                                                       .default_value = 0.5,
                                                       .in_old_worlds = 0});
  Settings settings(schema);
  EXPECT_NE(settings.hash(), Settings().hash());
  settings.set("wind.strength", 0);
  EXPECT_EQ(settings.hash(), Settings().hash());
}

TEST(Settings, LayersAtTheirDefaultsAreNoPartOfTheHash) {
  SettingsSchema schema;
  std::erase_if(schema.parameters, [](const Parameter& row) { return row.scope == Scope::layer; });
  EXPECT_EQ(Settings(schema).hash(), Settings().hash());
}

}  // namespace
}  // namespace formicary::test
