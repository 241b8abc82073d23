// One world's species and castes, and its value for every parameter.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/limits.hpp"
#include "common/tiles.hpp"
#include "formicary/v1/world.pb.h"
#include "scenario/castes.hpp"
#include "scenario/species.hpp"

namespace formicary {

struct Setting {
  std::string key;  // such as "nest.upkeep", "species.ant.speed" or "scent.home.lifetime"
  const Parameter* parameter = nullptr;
  double default_value = 0;
  double maximum = 0;
  double value = 0;
  std::optional<double> in_old_worlds;  // what a save that lacks it takes
  bool is_given = false;                // by the user, rather than left at a default
};

/// What settings are made from: the parameters that there are, and the species and castes to start
/// with.
struct SettingsSchema {
  std::vector<Parameter> parameters{parameter_table().begin(), parameter_table().end()};
  std::vector<SpeciesDefinition> species = builtin_species();
  std::vector<std::string> castes{builtin_castes.begin(), builtin_castes.end()};
  /// Of a world that was loaded: it has the ranges of the rules that it was made under.
  std::optional<std::uint32_t> first_rules_version;
};

/// For what becomes part of the name of a statistic. Throws InputError.
void check_plain_name(const std::string& name);

class Settings {
 public:
  /// The schema's species, with everything at its default.
  explicit Settings(SettingsSchema schema);
  Settings();

  const WorldParameters& world() const { return world_values_; }
  /// A parameter that does not apply to the layer reads as 0.
  const LayerParameters& layer(std::size_t layer) const { return layer_values_.at(layer); }
  /// A worker has the ant's value where it has none of its own. Any other parameter that does not
  /// apply reads as 1 in its unit, so that it scales nothing.
  const SpeciesParameters& species(int species) const { return species_values_.at(species); }
  const CasteParameters& caste(int caste) const { return caste_values_.at(caste); }
  /// The member of one of those that a row of the table declares. `owner` is the index of the
  /// layer, species or caste.
  const ParameterValue& value_of(const Parameter& parameter, std::size_t owner) const;

  /// Of the values. It leaves out those that are as in old worlds, so a new parameter or layer
  /// changes no hash until it is used.
  std::uint64_t hash() const;

  /// Throws InputError if there are too many species, or it is not fit to be a new one.
  void add_species(const SpeciesDefinition& species);
  /// The same for a caste.
  void add_caste(const CasteDefinition& caste);
  /// Gives a species all of `like` but its name and mind. Throws InputError.
  void redefine(int species, const SpeciesDefinition& like);
  /// Throws InputError unless it is a species of workers.
  void set_workers(int colony, int species);
  /// Throws InputError if its name is taken, or it has a value that a god could not set.
  void add_preset(const v1::Preset& preset);
  /// These throw InputError too. An event may change the ground, a live parameter or the
  /// weather, or add food or creatures.
  void add_gate(const v1::Gate& gate);
  void add_event(const v1::TimedCommand& event);

  /// Throws InputError, naming the nearest key or the range.
  void set(std::string_view key, double value);

  /// The same from a user's text. The key "preset" takes the name of one.
  void assign(std::string_view key, std::string_view text);

  /// Sets a value unless the user has given one.
  void suggest(std::string_view key, double value);
  void suggest(const ParameterValue& which, double value) { suggest(at(which).key, value); }

  /// Throws InputError if there is no such key.
  const Setting& at(std::string_view key) const;
  const Setting& at(const ParameterValue& which) const { return settings_.at(which.index); }
  const Setting* find(std::string_view key) const;

  double number(std::string_view key) const { return at(key).value; }

  const SettingsSchema& schema() const { return *schema_; }
  const std::vector<Setting>& all() const { return settings_; }
  const std::vector<SpeciesDefinition>& species() const { return species_; }
  std::vector<std::string> species_names() const;
  int species_index(std::string_view name) const;  // or -1
  const std::vector<CasteDefinition>& castes() const { return castes_; }
  std::vector<std::string> caste_names() const;
  int caste_index(std::string_view name) const;  // or -1
  /// What a colony breeds in the nests that have not been given a mix. `alarm` is the share of each
  /// caste's `after_losses` that it gets. Workers of other minds have no castes.
  int usual_mix(int colony, int alarm = 0) const;
  /// The species of a colony slot's workers.
  int workers_of(int colony) const { return workers_.at(colony); }
  /// Of a wild species; 0 for any other.
  int count_at_start(int index) const {
    return species_.at(index).is_wild() ? species(index).count.fixed : 0;
  }
  /// The cell where a species of planners starts and stores food, if it has one.
  std::optional<TilePlace> shared_home(int index) const;
  bool has_planners() const;
  const std::vector<v1::Preset>& presets() const { return presets_; }
  const std::vector<v1::Gate>& gates() const { return gates_; }
  const std::vector<v1::TimedCommand>& events() const { return events_; }

 private:
  void use_preset(std::string_view name);
  void check_live(const std::string& key, double value) const;
  void add(const Parameter& parameter, const std::string& prefix, std::size_t owner,
           std::optional<double> default_value);
  ParameterValue& field_of(const Parameter& parameter, std::size_t owner);
  std::size_t owners_in(Scope scope) const;
  void add_species_unchecked(const SpeciesDefinition& species);

  std::shared_ptr<const SettingsSchema> schema_;  // which `settings_` points into
  WorldParameters world_values_;
  std::array<LayerParameters, scent_layers.size()> layer_values_;
  std::vector<SpeciesParameters> species_values_;
  std::vector<SpeciesDefinition> species_;
  std::vector<CasteParameters> caste_values_;
  std::vector<CasteDefinition> castes_;
  std::array<int, limits::colonies + 1> workers_{};
  std::vector<v1::Preset> presets_;
  std::vector<v1::Gate> gates_;
  std::vector<v1::TimedCommand> events_;
  std::vector<Setting> settings_;
  std::map<std::string, std::size_t, std::less<>> index_;
};

}  // namespace formicary
