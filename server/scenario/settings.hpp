// One world's species, and its value for every parameter.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/limits.hpp"
#include "common/tiles.hpp"
#include "formicary/v1/world.pb.h"
#include "scenario/species.hpp"

namespace formicary {

struct Setting {
  std::string key;  // such as "nest.upkeep", "species.ant.speed" or "scent.home.lifetime"
  const Parameter* parameter = nullptr;
  double default_value = 0;
  double maximum = 0;
  double value = 0;
  bool is_given = false;  // by the user, rather than left at a default
};

/// For what becomes part of the name of a statistic. Throws InputError.
void check_plain_name(const std::string& name);

class Settings {
 public:
  /// Ants, queens, prey and predators, with everything at its default.
  Settings();

  /// Throws InputError if there are too many species, or it is not fit to be a new one.
  void add_species(const SpeciesName& species);
  /// Gives a species all of `like` but its name and mind. Throws InputError.
  void redefine(int species, const SpeciesName& like);
  /// Throws InputError unless it is a species of workers.
  void set_workers(int colony, int species);
  /// Throws InputError if its name is taken, or it has a value that a god could not set.
  void add_preset(const v1::Preset& preset);
  /// These throw InputError too. An event may only change the ground, food or a live parameter.
  void add_gate(const v1::Gate& gate);
  void add_event(const v1::TimedCommand& event);

  /// Throws InputError, naming the nearest key or the range.
  void set(std::string_view key, double value);

  /// The same from a user's text. The key "preset" takes the name of one.
  void assign(std::string_view key, std::string_view text);

  /// Sets a value unless the user has given one.
  void suggest(std::string_view key, double value);

  /// Throws InputError if there is no such key.
  const Setting& at(std::string_view key) const;
  const Setting* find(std::string_view key) const;

  double number(std::string_view key) const { return at(key).value; }
  int whole(std::string_view key) const { return static_cast<int>(number(key)); }
  std::int32_t fixed(std::string_view key) const;

  const std::vector<Setting>& all() const { return settings_; }
  const std::vector<SpeciesName>& species() const { return species_; }
  std::vector<std::string> species_names() const;
  int species_index(std::string_view name) const;  // or -1
  /// For a worker that has no such parameter of its own, the key is the ant's.
  std::string species_key(int species, std::string_view parameter) const;
  /// The species of a colony slot's workers.
  int workers_of(int colony) const { return workers_.at(colony); }
  /// Of a wild species; 0 for any other.
  int count_at_start(int species) const {
    return species_.at(species).is_wild() ? whole(species_key(species, "count")) : 0;
  }
  /// The cell where a species of planners starts and stores food, if it has one.
  std::optional<TilePlace> shared_home(int species) const;
  bool has_planners() const;
  const std::vector<v1::Preset>& presets() const { return presets_; }
  const std::vector<v1::Gate>& gates() const { return gates_; }
  const std::vector<v1::TimedCommand>& events() const { return events_; }

 private:
  void use_preset(std::string_view name);
  void check_live(const std::string& key, double value) const;
  void add(Scope scope, const std::string& prefix, std::size_t default_index);
  void add_species_unchecked(const SpeciesName& species);

  std::vector<SpeciesName> species_;
  std::array<int, limits::colonies + 1> workers_{};
  std::vector<v1::Preset> presets_;
  std::vector<v1::Gate> gates_;
  std::vector<v1::TimedCommand> events_;
  std::vector<Setting> settings_;
  std::map<std::string, std::size_t, std::less<>> index_;
};

}  // namespace formicary
