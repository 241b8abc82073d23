#include "scenario/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

// Two ants and their jaws must fit in a cell, or contact would have to look in more than four bins.
constexpr double largest_ant_radius = 0.4;

}  // namespace

Settings::Settings() {
  add(Scope::world, "", 0);
  for (std::size_t layer = 0; layer < scent_layers.size(); layer++) {
    add(Scope::layer, fmt::format("scent.{}.", scent_layers.at(layer).name), layer);
  }
  add_species_unchecked({"ant", Mind::forager, 0x8a5a3c});
  add_species_unchecked({"queen", Mind::queen, 0x8a5a3c});
  add_species_unchecked({"prey", Mind::grazer, 0xf1ead2});
  add_species_unchecked({"predator", Mind::hunter, 0x2b2233});
  settings_[index_.at("species.ant.radius")].maximum = largest_ant_radius;
}

void Settings::add(Scope scope, const std::string& prefix, std::size_t default_index) {
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope != scope) continue;
    if (const std::optional<double> value = parameter.defaults.at(default_index)) {
      const std::string key = prefix + std::string(parameter.name);
      index_[key] = settings_.size();
      settings_.push_back({key, &parameter, *value, parameter.maximum, *value});
    }
  }
}

void Settings::add_species_unchecked(const SpeciesName& species) {
  species_.push_back(species);
  add(Scope::species, "species." + species.name + ".", static_cast<std::size_t>(species.mind));
}

void Settings::add_species(const SpeciesName& species) {
  if (species_.size() == limits::species) {
    throw InputError(fmt::format("a world can have at most {} species", limits::species));
  }
  if (species.mind != Mind::grazer && species.mind != Mind::hunter) {
    throw InputError(R"(a new species must have the mind "grazer" or "hunter")");
  }
  const auto is_plain = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
  };
  if (fault_in_name(species.name) || !std::ranges::all_of(species.name, is_plain)) {
    throw InputError(fmt::format("the name of a species has up to {} of a-z, 0-9 and _, unlike {}",
                                 limits::name_bytes, in_quotes(species.name)));
  }
  // Totals and capacities are named after a species or one of these.
  for (const char* taken : {"nests", "piles", "carcasses", "scent_tiles"}) {
    if (species.name == taken) throw InputError("a species cannot be named " + species.name);
  }
  add_species_unchecked(species);
}

const Setting* Settings::find(std::string_view key) const {
  const auto found = index_.find(key);
  return found == index_.end() ? nullptr : &settings_[found->second];
}

const Setting& Settings::at(std::string_view key) const {
  if (const Setting* setting = find(key)) return *setting;
  // If the table is right, the mistake is in the last part, and the nearest key is its sibling.
  const std::string_view table = key.substr(0, key.rfind('.') + 1);
  std::vector<std::string> siblings;
  std::vector<std::string> keys;
  for (const Setting& setting : settings_) {
    keys.push_back(setting.key);
    if (setting.key.substr(0, setting.key.rfind('.') + 1) == table)
      siblings.push_back(setting.key.substr(table.size()));
  }
  if (siblings.empty()) throw InputError("unknown key " + in_quotes(key) + suggestion(key, keys));
  const std::string_view name = key.substr(table.size());
  throw InputError(fmt::format("unknown key {} in [{}]{}", in_quotes(name),
                               table.substr(0, table.size() - 1), suggestion(name, siblings)));
}

void Settings::set(std::string_view key, double value) {
  Setting& setting = settings_[index_.at(at(key).key)];
  Parameter allowed = *setting.parameter;
  allowed.maximum = setting.maximum;
  if (const auto fault = fault_in_value(allowed, value))
    throw InputError(setting.key + " " + *fault);
  setting.value = value;
  setting.is_given = true;
}

void Settings::suggest(std::string_view key, double value) {
  if (at(key).is_given) return;
  set(key, value);
  settings_[index_.find(key)->second].is_given = false;
}

std::int32_t Settings::fixed(std::string_view key) const {
  const Setting& setting = at(key);
  return to_fixed(setting.parameter->unit, setting.value);
}

std::vector<std::string> Settings::species_names() const {
  std::vector<std::string> names(species_.size());
  std::ranges::transform(species_, names.begin(), &SpeciesName::name);
  return names;
}

int Settings::species_index(std::string_view name) const {
  const auto found = std::ranges::find(species_, name, &SpeciesName::name);
  return found == species_.end() ? -1 : static_cast<int>(found - species_.begin());
}

std::string Settings::species_key(int species, std::string_view parameter) const {
  return fmt::format("species.{}.{}", species_.at(species).name, parameter);
}

}  // namespace formicary
