#include "scenario/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "scenario/presets.hpp"
#include "scenario/terrain.hpp"

namespace formicary {
namespace {

// Two ants and their jaws must fit in a cell, or contact would have to look in more than four bins.
// A planner must fit in one too, as its paths may be a cell wide.
constexpr double largest_ant_radius = 0.4;

void check_species(const SpeciesDefinition& species) {
  check_body(species.body);
  check_foods(species);
  check_tasks(species);
}

void check_value(const Setting& setting, double value) {
  Parameter allowed = *setting.parameter;
  allowed.maximum = setting.maximum;
  if (const auto fault = fault_in_value(allowed, value))
    throw InputError(setting.key + " " + *fault);
}

ParameterValue typed(const Parameter& parameter, double number, int index) {
  return {number, to_fixed(parameter.unit, number), index};
}

}  // namespace

void check_plain_name(const std::string& name) {
  if (!fault_in_name(name) &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos)
    return;
  throw InputError(fmt::format("such a name has up to {} of a-z, 0-9 and _, unlike {}",
                               limits::name_bytes, in_quotes(name)));
}

Settings::Settings() : Settings(SettingsSchema()) {}

Settings::Settings(SettingsSchema schema)
    : schema_(std::make_shared<const SettingsSchema>(std::move(schema))) {
  for (const Parameter& parameter : schema_->parameters) {
    if (parameter.scope == Scope::world) add(parameter, "", 0, parameter.default_value);
  }
  for (std::size_t index = 0; index < scent_layers.size(); index++) {
    const ScentLayer& row = scent_layers.at(index);
    for (const Parameter& parameter : schema_->parameters) {
      if (parameter.scope == Scope::layer)
        add(parameter, fmt::format("scent.{}.", row.name), index, parameter.by_layer(row));
    }
  }
  for (const SpeciesDefinition& species : schema_->species) add_species_unchecked(species);
  for (const std::string& caste : schema_->castes) add_caste({caste, caste});
}

const ParameterValue& Settings::value_of(const Parameter& parameter, std::size_t owner) const {
  if (parameter.scope == Scope::world)
    return world_values_.*std::get<ParameterValue WorldParameters::*>(parameter.field);
  if (parameter.scope == Scope::layer)
    return layer(owner).*std::get<ParameterValue LayerParameters::*>(parameter.field);
  if (parameter.scope == Scope::caste)
    return caste_values_.at(owner).*std::get<ParameterValue CasteParameters::*>(parameter.field);
  return species_values_.at(owner).*std::get<ParameterValue SpeciesParameters::*>(parameter.field);
}

ParameterValue& Settings::field_of(const Parameter& parameter, std::size_t owner) {
  return const_cast<ParameterValue&>(value_of(parameter, owner));
}

std::size_t Settings::owners_in(Scope scope) const {
  if (scope == Scope::layer) return scent_layers.size();
  return scope == Scope::caste ? castes_.size() : species_.size();
}

void Settings::add(const Parameter& parameter, const std::string& prefix, std::size_t owner,
                   std::optional<double> default_value) {
  if (!default_value) return;
  const std::string key = prefix + parameter.name;
  // A save from before a layer has none of its scent, so any values leave that world as it was.
  const bool takes_default = parameter.scope == Scope::layer && !parameter.in_old_worlds;
  index_[key] = settings_.size();
  field_of(parameter, owner) = typed(parameter, *default_value, static_cast<int>(settings_.size()));
  settings_.push_back({key, &parameter, *default_value, parameter.maximum, *default_value,
                       takes_default ? default_value : parameter.in_old_worlds});
}

void Settings::add_species_unchecked(const SpeciesDefinition& species) {
  const std::size_t index = species_.size();
  const bool has_ant_body = species.is_worker() && index != ant_species;
  species_.push_back(species);
  species_values_.push_back(has_ant_body ? species_values_[ant_species] : SpeciesParameters());
  for (const Parameter& parameter : schema_->parameters) {
    if (parameter.scope != Scope::species) continue;
    if (!has_ant_body) field_of(parameter, index) = typed(parameter, 1, -1);
    add(parameter, "species." + species.name + ".", index, parameter.default_for(species.mind));
  }
  if (species.mind == Mind::forager || species.mind == Mind::planner)
    settings_.at(species_values_[index].radius.index).maximum = largest_ant_radius;
}

void Settings::add_species(const SpeciesDefinition& species) {
  if (species_.size() == limits::species) {
    throw InputError(fmt::format("a world can have at most {} species", limits::species));
  }
  if (row_of(species.mind).is_unique) {
    std::vector<std::string> choices;
    for (const MindRow& row : minds) {
      if (!row.is_unique) choices.emplace_back(row.name);
    }
    throw InputError("a new species must have one of the minds " + joined(choices));
  }
  check_species(species);
  check_plain_name(species.name);
  // Totals and capacities are named after a species or one of these.
  for (const char* taken : {"nests", "piles", "carcasses", "scent_tiles"}) {
    if (species.name == taken) throw InputError("a species cannot be named " + species.name);
  }
  add_species_unchecked(species);
}

void Settings::add_caste(const CasteDefinition& caste) {
  if (castes_.size() == limits::castes)
    throw InputError(fmt::format("a world can have at most {} castes", limits::castes));
  check_plain_name(caste.name);
  if (caste_index(caste.name) >= 0) throw InputError("there is already a caste " + caste.name);
  if (std::ranges::count(builtin_castes, caste.like) == 0) {
    throw InputError(fmt::format("a caste is like one of {}, not {}",
                                 joined({builtin_castes.begin(), builtin_castes.end()}),
                                 in_quotes(caste.like)));
  }
  const std::size_t index = castes_.size();
  castes_.push_back(caste);
  caste_values_.emplace_back();
  for (const Parameter& parameter : schema_->parameters) {
    if (parameter.scope != Scope::caste) continue;
    field_of(parameter, index) = typed(parameter, parameter.default_value, -1);
    if (index != 0)
      add(parameter, "caste." + caste.name + ".", index, parameter.default_for(caste.like));
  }
}

int Settings::usual_mix(int colony, int alarm) const {
  int mix = 0;
  int left = workers_of(colony) == ant_species ? 100 : 0;
  for (int index = 1; index < std::ssize(castes_); index++) {
    const std::int64_t share =
        caste(index).share.fixed + std::int64_t{caste(index).after_losses.fixed} * alarm / WHOLE;
    const int percent = std::min(left, static_cast<int>((share * 100 + WHOLE / 2) / WHOLE));
    mix += mix_of(index, percent);
    left -= percent;
  }
  return mix;
}

void Settings::redefine(int species, const SpeciesDefinition& like) {
  SpeciesDefinition changed = like;
  changed.name = species_.at(species).name;
  changed.mind = species_.at(species).mind;
  check_species(changed);
  species_.at(species) = changed;
}

void Settings::set_workers(int colony, int species) {
  if (species < 0 || species >= std::ssize(species_) || !species_[species].is_worker()) {
    std::vector<std::string> choices;
    for (const SpeciesDefinition& known : species_) {
      if (known.is_worker()) choices.push_back(known.name);
    }
    throw InputError("a colony's species must be one of workers; the choices are " +
                     joined(choices));
  }
  workers_.at(colony) = species;
}

void Settings::add_preset(const v1::Preset& preset) {
  if (const auto fault = fault_in_name(preset.name())) throw InputError(*fault);
  if (const auto fault = fault_in_line(preset.help(), "help", limits::chat_bytes);
      fault && !preset.help().empty())
    throw InputError(*fault);
  if (std::ranges::count(presets_, preset.name(), &v1::Preset::name) > 0)
    throw InputError("there is already a preset named " + in_quotes(preset.name()));
  if (presets_.size() == limits::presets || preset.values_size() > limits::values_in_a_preset) {
    throw InputError(fmt::format("a world can have at most {} presets, of {} values each",
                                 limits::presets, limits::values_in_a_preset));
  }
  for (const v1::Count& value : preset.values()) check_live(value.name(), value.value());
  presets_.push_back(preset);
}

void Settings::check_live(const std::string& key, double value) const {
  check_value(at(key), value);
  if (at(key).parameter->change != Change::live)
    throw InputError(key + " cannot change while the world runs");
}

void Settings::add_gate(const v1::Gate& gate) {
  check_plain_name(gate.name());
  if (gates_.size() == limits::gates ||
      std::ranges::count(gates_, gate.name(), &v1::Gate::name) > 0)
    throw InputError(fmt::format("a world can have at most {} gates, each with a name of its own",
                                 limits::gates));
  gates_.push_back(gate);
}

void Settings::add_event(const v1::TimedCommand& event) {
  const v1::Command& command = event.command();
  if (events_.size() == limits::events)
    throw InputError(fmt::format("a world can have at most {} timed changes", limits::events));
  if (command.has_set_parameter()) {
    check_live(command.set_parameter().key(), command.set_parameter().value());
  } else if (event.ramp() != 0) {
    throw InputError("only a parameter can change over a time");
  } else if (!command.has_draw_ground() && !command.has_drop_food() && !command.has_spawn() &&
             !command.has_call_weather()) {
    throw InputError("an event is of no known kind");
  }
  if (event.period() != 0 &&
      event.period() < std::max<std::uint64_t>(event.ramp(), ticks_per_second))
    throw InputError(
        "an event can repeat no sooner than a second after it starts, and not before it is over");
  if (event.last_tick() != 0 && (event.period() == 0 || event.last_tick() < event.tick()))
    throw InputError("`until` needs `every`, and must not come before `at`");
  events_.push_back(event);
}

void Settings::use_preset(std::string_view name) {
  std::vector<std::string> names;
  for (const v1::Preset& preset : presets_of(*this)) {
    names.push_back(preset.name());
    if (preset.name() != name) continue;
    for (const v1::Count& value : preset.values()) set(value.name(), value.value());
    return;
  }
  throw InputError("the presets are " + joined(names));
}

std::optional<TilePlace> Settings::shared_home(int index) const {
  if (species_.at(index).mind != Mind::planner) return std::nullopt;
  const TilePlace home{std::min(species(index).home_x.fixed, world().world_width.fixed - 1),
                       std::min(species(index).home_y.fixed, world().world_height.fixed - 1)};
  return home == TilePlace{} ? std::nullopt : std::optional(home);
}

bool Settings::has_planners() const {
  return std::ranges::count(species_, Mind::planner, &SpeciesDefinition::mind) > 0;
}

const Setting* Settings::find(std::string_view key) const {
  const auto found = index_.find(key);
  return found == index_.end() ? nullptr : &settings_[found->second];
}

const Setting& Settings::at(std::string_view key) const {
  if (const Setting* setting = find(key)) return *setting;
  if (key.starts_with("caste.worker."))
    throw InputError("the workers' values are those of [species.ant], which other castes scale");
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
  const std::size_t index = index_.at(at(key).key);
  Setting& setting = settings_[index];
  check_value(setting, value);
  setting.value = value;
  setting.is_given = true;
  // Several species may share the setting, as workers do the ant's.
  const Parameter& parameter = *setting.parameter;
  for (std::size_t owner = 0; owner < owners_in(parameter.scope); owner++) {
    ParameterValue& field = field_of(parameter, owner);
    if (std::cmp_equal(field.index, index)) field = typed(parameter, value, field.index);
  }
}

std::uint64_t Settings::hash() const {
  std::uint64_t sum = 0;
  for (const Setting& setting : settings_) {
    const Unit unit = setting.parameter->unit;
    const std::int32_t value = to_fixed(unit, setting.value);
    if (setting.in_old_worlds && value == to_fixed(unit, *setting.in_old_worlds)) continue;
    std::uint64_t term = 0;
    for (const char letter : setting.key)
      term = hash_pair(term, static_cast<unsigned char>(letter));
    sum += hash_pair(term, value);
  }
  return sum;
}

void Settings::assign(std::string_view key, std::string_view text) {
  if (key == "preset") {
    use_preset(text);
    return;
  }
  const bool is_flag = at(key).parameter->unit == Unit::flag;
  std::optional<double> value = parse_number(text);
  if (const std::string word = lower_case(text); is_flag && (word == "true" || word == "false"))
    value = word == "true" ? 1 : 0;
  if (!value) {
    throw InputError(fmt::format("{} must be {}, not {}", key,
                                 is_flag ? "true or false" : "a number", in_quotes(text)));
  }
  set(key, *value);
}

void Settings::suggest(std::string_view key, double value) {
  if (at(key).is_given) return;
  set(key, value);
  settings_[index_.find(key)->second].is_given = false;
}

std::vector<std::string> Settings::species_names() const {
  std::vector<std::string> names(species_.size());
  std::ranges::transform(species_, names.begin(), &SpeciesDefinition::name);
  return names;
}

std::vector<std::string> Settings::caste_names() const {
  std::vector<std::string> names(castes_.size());
  std::ranges::transform(castes_, names.begin(), &CasteDefinition::name);
  return names;
}

int Settings::caste_index(std::string_view name) const {
  const auto found = std::ranges::find(castes_, name, &CasteDefinition::name);
  return found == castes_.end() ? -1 : static_cast<int>(found - castes_.begin());
}

int Settings::species_index(std::string_view name) const {
  const auto found = std::ranges::find(species_, name, &SpeciesDefinition::name);
  return found == species_.end() ? -1 : static_cast<int>(found - species_.begin());
}

}  // namespace formicary
