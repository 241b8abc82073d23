// One world's species, and its value for every parameter.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/parameters.hpp"

namespace formicary {

struct SpeciesName {
  std::string name;
  Mind mind = Mind::grazer;
  std::uint32_t colour = 0;
};

/// Every world has these species, in this order; a scenario may add animals after them.
constexpr int ant_species = 0;
constexpr int queen_species = 1;

struct Setting {
  std::string key;  // such as "nest.upkeep", "species.ant.speed" or "scent.home.lifetime"
  const Parameter* parameter = nullptr;
  double default_value = 0;
  double maximum = 0;
  double value = 0;
  bool is_given = false;  // by the user, rather than left at a default
};

class Settings {
 public:
  /// Ants, queens, prey and predators, with everything at its default.
  Settings();

  /// Throws InputError if there are too many species, or the mind is not an animal's.
  void add_species(const SpeciesName& species);
  void set_colour(int species, std::uint32_t colour) { species_.at(species).colour = colour; }

  /// Throws InputError, naming the nearest key or the range.
  void set(std::string_view key, double value);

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
  std::string species_key(int species, std::string_view parameter) const;

 private:
  void add(Scope scope, const std::string& prefix, std::size_t default_index);
  void add_species_unchecked(const SpeciesName& species);

  std::vector<SpeciesName> species_;
  std::vector<Setting> settings_;
  std::map<std::string, std::size_t, std::less<>> index_;
};

}  // namespace formicary
