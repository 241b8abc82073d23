#include "store/upgrades.hpp"

#include <algorithm>
#include <array>

namespace formicary {
namespace {

using RenamedParameter = UpgradeStep::RenamedParameter;
using NarrowedRange = UpgradeStep::NarrowedRange;

void name_colony_totals(v1::CheckpointHead& head) {
  constexpr std::array books = {"gathered", "meals",  "births", "upkeep",
                                "orders",   "stolen", "damage"};
  for (v1::SavedColony& colony : *head.mutable_colonies()) {
    auto& totals = *colony.mutable_totals();
    totals["loads_delivered"] += colony.loads_delivered();
    for (int book = 0; book < std::min<int>(colony.books_size(), books.size()); book++)
      totals[books.at(book)] += colony.books(book);
    colony.clear_loads_delivered();
    colony.clear_books();
  }
}

std::string renamed(const std::string& key, const RenamedParameter& rename) {
  const std::size_t star = rename.from.find('*');
  if (star == std::string::npos) return key == rename.from ? rename.to : key;
  if (!key.starts_with(rename.from.substr(0, star)) || !key.ends_with(rename.from.substr(star + 1)))
    return key;
  return key.substr(0, key.rfind('.')) + rename.to.substr(star + 1);
}

void rename_in(v1::Command& command, const RenamedParameter& rename) {
  if (command.has_set_parameter())
    command.mutable_set_parameter()->set_key(renamed(command.set_parameter().key(), rename));
}

void rename_in(v1::CheckpointHead& head, const RenamedParameter& rename) {
  google::protobuf::Map<std::string, double> values;
  for (const auto& [key, value] : head.parameters()) values[renamed(key, rename)] = value;
  head.mutable_parameters()->swap(values);
  for (v1::Preset& preset : *head.mutable_presets()) {
    for (v1::Count& value : *preset.mutable_values()) value.set_name(renamed(value.name(), rename));
  }
  for (v1::TimedCommand& event : *head.mutable_events())
    rename_in(*event.mutable_command(), rename);
}

std::string starred_key(const Parameter& parameter) {
  if (parameter.scope == Scope::world) return parameter.name;
  if (parameter.scope == Scope::caste) return "caste.*." + parameter.name;
  return (parameter.scope == Scope::layer ? "scent.*." : "species.*.") + parameter.name;
}

}  // namespace

const Upgrades& standard_upgrades() {
  // Append a step, with the rules version that brings it. Never change or remove one.
  static const Upgrades upgrades{{
      {4, name_colony_totals},
  }};
  return upgrades;
}

void Upgrades::apply(v1::CheckpointHead& head) const {
  const std::uint32_t saved_under = head.stamp().rules_version();
  if (head.first_rules_version() == 0) head.set_first_rules_version(saved_under);
  for (const auto& [version, change] : steps) {
    if (version <= saved_under) continue;
    if (const auto* rename = std::get_if<RenamedParameter>(&change)) rename_in(head, *rename);
    if (const auto* edit = std::get_if<UpgradeStep::HeadEdit>(&change)) (*edit)(head);
  }
}

void Upgrades::apply(v1::Command& command) const {
  for (const UpgradeStep& step : steps) {
    if (const auto* rename = std::get_if<RenamedParameter>(&step.change))
      rename_in(command, *rename);
  }
}

SettingsSchema Upgrades::schema_for(std::uint32_t first_rules_version) const {
  std::vector<NarrowedRange> ranges;
  for (const auto& [version, change] : steps) {
    if (version <= first_rules_version) continue;
    if (const auto* range = std::get_if<NarrowedRange>(&change)) ranges.push_back(*range);
    if (const auto* rename = std::get_if<RenamedParameter>(&change)) {
      for (NarrowedRange& range : ranges) range.key = renamed(range.key, *rename);
    }
  }
  SettingsSchema widened = schema;
  widened.first_rules_version = first_rules_version;
  for (const NarrowedRange& range : ranges) {
    std::vector<Parameter>& rows = widened.parameters;
    Parameter& row = rows.at(std::ranges::find(rows, range.key, starred_key) - rows.begin());
    row.minimum = std::min(row.minimum, range.former_minimum);
    row.maximum = std::max(row.maximum, range.former_maximum);
  }
  return widened;
}

}  // namespace formicary
