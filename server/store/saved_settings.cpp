#include "store/saved_settings.hpp"

#include <algorithm>

#include "common/error.hpp"
#include "game/rules_version.hpp"
#include "sim/pictures.hpp"
#include "sim/totals.hpp"
#include "store/flaw.hpp"

namespace formicary {
namespace {

void read_species(const v1::CheckpointHead& head, Settings& settings) {
  require(head.species_size() >= std::ssize(settings.species()), "a species is missing");
  for (int index = 0; index < head.species_size(); index++) {
    const v1::Species& saved = head.species(index);
    const SpeciesDefinition species{saved.name(),
                                    mind_named(saved.mind()),
                                    saved.colour(),
                                    saved.body(),
                                    {saved.foods().begin(), saved.foods().end()},
                                    {saved.tasks().begin(), saved.tasks().end()}};
    if (index == std::ssize(settings.species())) settings.add_species(species);
    require(settings.species_index(species.name) == index, "the species are out of order");
    settings.redefine(index, species);
  }
  for (const SpeciesDefinition& species : settings.species())
    check_diet(species, settings.species());
}

/// A default is for new worlds, and may have changed since, so it never fills a gap.
void read_parameters(const v1::CheckpointHead& head, Settings& settings) {
  for (const auto& [key, value] : head.parameters()) settings.set(key, value);
  for (const Setting& setting : settings.all()) {
    if (setting.is_given) continue;
    if (!setting.in_old_worlds) throw Flaw("the parameter " + setting.key + " is missing");
    settings.set(setting.key, *setting.in_old_worlds);
  }
}

Settings settings_of(const v1::CheckpointHead& head, const Upgrades& upgrades) {
  SettingsSchema schema = upgrades.schema_for(head.first_rules_version());
  std::erase_if(schema.species,
                [](const SpeciesDefinition& species) { return !row_of(species.mind).is_unique; });
  schema.castes.resize(1);
  Settings settings(std::move(schema));
  try {
    read_species(head, settings);
    for (const v1::Caste& caste : head.castes()) settings.add_caste({caste.name(), caste.like()});
    read_parameters(head, settings);
    for (const v1::Preset& preset : head.presets()) settings.add_preset(preset);
    for (const v1::Gate& gate : head.gates()) settings.add_gate(gate);
    for (const v1::TimedCommand& event : head.events()) settings.add_event(event);
    if (const auto fault = fault_in_experiment(settings)) throw InputError(*fault);
    for (int slot = 0; slot < std::min(head.worker_species_size(), limits::colonies); slot++)
      settings.set_workers(slot + 1, static_cast<int>(head.worker_species(slot)));
  } catch (const InputError& error) {
    throw Flaw(error.what());
  }
  return settings;
}

}  // namespace

void write_blueprint(const Blueprint& blueprint, v1::CheckpointHead& head) {
  const Settings& settings = blueprint.settings;
  head.set_first_rules_version(settings.schema().first_rules_version.value_or(rules_version));
  head.set_seed(blueprint.seed);
  head.set_colony_slots(blueprint.colony_slots);
  for (const SpeciesDefinition& species : settings.species())
    *head.add_species() = describe(species);
  for (const CasteDefinition& caste : std::span(settings.castes()).subspan(1))
    *head.add_castes() = describe(caste);
  for (const Setting& setting : settings.all())
    (*head.mutable_parameters())[setting.key] = setting.value;
  for (const auto& [index, name] : groups_of(settings)) {
    v1::SavedCapacity& capacity = (*head.mutable_capacities())[name];
    capacity.set_limit(blueprint.capacities.at(index).limit);
    capacity.set_reserved(blueprint.capacities.at(index).reserved);
  }
  for (int colony = 1; colony <= blueprint.colony_slots; colony++)
    head.add_worker_species(settings.workers_of(colony));
  head.mutable_presets()->Add(settings.presets().begin(), settings.presets().end());
  head.mutable_gates()->Add(settings.gates().begin(), settings.gates().end());
  head.mutable_events()->Add(settings.events().begin(), settings.events().end());
}

Blueprint blueprint_of(const v1::CheckpointHead& head, const Upgrades& upgrades) {
  Blueprint blueprint{head.seed(), settings_of(head, upgrades),
                      in_range("colony_slots", head.colony_slots(), 1, limits::colonies)};
  for (const auto& [index, name] : groups_of(blueprint.settings)) {
    const auto saved = head.capacities().find(name);
    require(saved != head.capacities().end(), "a capacity is missing");
    const bool has_no_pool = index < GROUP_NESTS && !has_pool(blueprint.settings, index);
    const int limit =
        in_range("the limit of " + name, saved->second.limit(), 0, has_no_pool ? 0 : limits::rows);
    blueprint.capacities.at(index) = {
        limit, in_range("the reserve of " + name, saved->second.reserved(), 0,
                        limit / blueprint.colony_slots)};
  }
  return blueprint;
}

}  // namespace formicary
