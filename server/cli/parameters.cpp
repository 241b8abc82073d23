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

/// With a column for each of the names from `first` up to `end`, and no row that is empty in all.
template <typename Names>
void print_table(Scope scope, const Names& names, std::size_t first, std::size_t end) {
  std::vector<std::string> headings = {"Key"};
  headings.insert(headings.end(), names.begin() + first, names.begin() + end);
  headings.insert(headings.end(), {"Unit", "Range", "Live", "Meaning"});
  fmt::print("| {} |\n|{}|\n", joined(headings, " | "),
             joined(std::vector<std::string>(headings.size(), "---"), "|"));
  for (const Parameter& parameter : parameter_table()) {
    std::vector<std::string> cells;
    for (std::size_t index = first; index < end; index++)
      cells.push_back(value_text(parameter, parameter.default_for(index)));
    if (parameter.scope != scope || joined(cells, "").empty()) continue;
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
  print_table(Scope::world, std::array{"Default"}, 0, 1);
  fmt::print(
      "\n## Scent\n\nKeys are `scent.LAYER.KEY`. The columns give each layer's default.\n\n");
  std::vector<std::string> layers;
  layers.reserve(scent_layers.size());
  for (const ScentLayer& layer : scent_layers) layers.emplace_back(layer.name);
  print_table(Scope::layer, layers, 0, layers.size());
  fmt::print(
      "\n## Species\n\nKeys are `species.NAME.KEY`. The columns give the default for each mind: "
      "`ant` is a forager, `prey`\n"
      "a grazer and `predator` a hunter. A key with no default does not apply to that mind.\n\n");
  const auto workers = static_cast<std::size_t>(Mind::blind);
  print_table(Scope::species, mind_names, 0, workers);
  fmt::print(
      "\n## Other workers\n\nA species with one of [these minds](minds.md) has the body of `ant`, "
      "and takes all other values from it.\n\n");
  print_table(Scope::species, mind_names, workers, mind_names.size());
}

}  // namespace formicary::cli
