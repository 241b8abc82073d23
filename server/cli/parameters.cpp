#include "scenario/parameters.hpp"

#include <fmt/format.h>

#include <functional>

#include "cli/subcommands.hpp"
#include "common/text.hpp"
#include "scenario/castes.hpp"

namespace formicary::cli {
namespace {

std::string value_text(const Parameter& parameter, const std::optional<double>& value) {
  if (!value) return "";
  if (parameter.unit == Unit::flag) return *value != 0 ? "true" : "false";
  return fmt::format("{}", *value);
}

struct DefaultsColumn {
  std::string heading;
  std::function<std::optional<double>(const Parameter&)> default_of;
};

/// Leaves out a row that is empty in every column.
void print_table(Scope scope, const std::vector<DefaultsColumn>& columns) {
  std::vector<std::string> headings = {"Key"};
  for (const DefaultsColumn& column : columns) headings.push_back(column.heading);
  headings.insert(headings.end(), {"Unit", "Range", "Live", "Meaning"});
  fmt::print("| {} |\n|{}|\n", joined(headings, " | "),
             joined(std::vector<std::string>(headings.size(), "---"), "|"));
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope != scope) continue;
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), [&](const DefaultsColumn& column) {
      return value_text(parameter, column.default_of(parameter));
    });
    if (joined(cells, "").empty()) continue;
    cells.insert(cells.end(),
                 {std::string(name_of(parameter.unit)),
                  parameter.unit == Unit::flag
                      ? ""
                      : fmt::format("{} to {}", parameter.minimum, parameter.maximum),
                  parameter.change == Change::live ? "yes" : "", std::string(parameter.help)});
    fmt::print("| `{}` | {} |\n", parameter.name, joined(cells, " | "));
  }
}

}  // namespace

void parameters_command() {
  fmt::print(
      "# Parameters\n\n`formicary parameters` prints this page. Set a parameter in a "
      "[scenario](scenarios.md) or with\n"
      "`--set KEY=VALUE`. Those marked live can also be changed while a world runs.\n\n## "
      "World\n\n");
  print_table(Scope::world, {{"Default", &Parameter::default_value}});
  fmt::print(
      "\n## Scent\n\nKeys are `scent.LAYER.KEY`. The columns give each layer's default.\n\n");
  std::vector<DefaultsColumn> layers(scent_layers.size());
  std::ranges::transform(scent_layers, layers.begin(), [](const ScentLayer& layer) {
    return DefaultsColumn{std::string(layer.name),
                          [&layer](const Parameter& row) { return row.by_layer(layer); }};
  });
  print_table(Scope::layer, layers);
  fmt::print(
      "\n## Castes\n\nKeys are `caste.NAME.KEY`. A [new caste](scenarios.md#castes) has the "
      "defaults of the one that it is like.\nWorkers have no keys here: their values are those of "
      "`species.ant`.\n\n");
  std::vector<DefaultsColumn> castes(builtin_castes.size());
  std::ranges::transform(builtin_castes, castes.begin(), [](std::string_view caste) {
    return DefaultsColumn{std::string(caste),
                          [caste](const Parameter& row) { return row.default_for(caste); }};
  });
  print_table(Scope::caste, castes);
  fmt::print(
      "\n## Species\n\nKeys are `species.NAME.KEY`. The columns give the default for each mind: "
      "`ant` is a forager, `prey`\n"
      "a grazer and `predator` a hunter. A key with no default does not apply to that mind.\n\n");
  std::vector<DefaultsColumn> with_bodies;
  std::vector<DefaultsColumn> other_workers;
  for (const MindRow& mind : minds) {
    (mind.kind == KIND_FORAGER && !mind.is_unique ? other_workers : with_bodies)
        .push_back({std::string(mind.name),
                    [&mind](const Parameter& row) { return row.default_for(mind.mind); }});
  }
  print_table(Scope::species, with_bodies);
  fmt::print(
      "\n## Other workers\n\nA species with one of [these minds](minds.md) has the body of `ant`, "
      "and takes all other values from it.\n\n");
  print_table(Scope::species, other_workers);
}

}  // namespace formicary::cli
