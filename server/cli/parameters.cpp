#include "scenario/parameters.hpp"

#include <fmt/format.h>

#include "cli/subcommands.hpp"
#include "common/text.hpp"

namespace formicary::cli {
namespace {

std::string value_text(const Parameter& parameter, const std::optional<double>& value) {
  if (!value) return "";
  if (parameter.unit == Unit::flag) return *value != 0 ? "true" : "false";
  return fmt::format("{}", *value);
}

void print_table(Scope scope, const std::vector<std::string>& default_columns) {
  std::vector<std::string> headings = {"Key"};
  headings.insert(headings.end(), default_columns.begin(), default_columns.end());
  headings.insert(headings.end(), {"Unit", "Range", "Live", "Meaning"});
  fmt::print("| {} |\n|{}|\n", joined(headings, " | "),
             joined(std::vector<std::string>(headings.size(), "---"), "|"));
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope != scope) continue;
    std::vector<std::string> cells = {fmt::format("`{}`", parameter.name)};
    for (const std::optional<double>& value : parameter.defaults)
      cells.push_back(value_text(parameter, value));
    cells.insert(cells.end(),
                 {std::string(name_of(parameter.unit)),
                  parameter.unit == Unit::flag
                      ? ""
                      : fmt::format("{} to {}", parameter.minimum, parameter.maximum),
                  parameter.change == Change::live ? "yes" : "", std::string(parameter.help)});
    fmt::print("| {} |\n", joined(cells, " | "));
  }
}

}  // namespace

void parameters_command() {
  fmt::print(
      "# Parameters\n\n`formicary parameters` prints this page. Set a parameter in a "
      "[scenario](scenarios.md) or with\n"
      "`--set KEY=VALUE`. Those marked live can also be changed while a world runs.\n\n## "
      "World\n\n");
  print_table(Scope::world, {"Default"});
  fmt::print(
      "\n## Scent\n\nKeys are `scent.LAYER.KEY`. The columns give each layer's default.\n\n");
  std::vector<std::string> layers;
  layers.reserve(scent_layers.size());
  for (const ScentLayer& layer : scent_layers) layers.emplace_back(layer.name);
  print_table(Scope::layer, layers);
  fmt::print(
      "\n## Species\n\nKeys are `species.NAME.KEY`. The columns give the default for each mind: "
      "`ant` is a forager, `prey`\n"
      "a grazer and `predator` a hunter. A key with no default does not apply to that mind.\n\n");
  print_table(Scope::species, {mind_names.begin(), mind_names.end()});
}

}  // namespace formicary::cli
