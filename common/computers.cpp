#include "common/computers.hpp"

#include <algorithm>
#include <utility>

namespace formicary {
namespace {

using NamedComputers = std::vector<std::pair<std::string, Computer>>;

NamedComputers list_computers() {
  const std::string_view easy = computer_levels.front().name;
  const std::string_view hard = computer_levels.back().name;
  NamedComputers all;
  const auto add_level = [&](std::string_view name, std::string_view level) {
    all.emplace_back(name, Computer{level});
    for (const ComputerChoice& style : computer_styles)
      all.emplace_back(name_of({name, style.name}), Computer{level, style.name});
  };
  for (const ComputerChoice& level : computer_levels) add_level(level.name, level.name);
  add_level("weak", easy);
  all.emplace_back("strong", Computer{hard});
  for (const ComputerChoice& style : computer_styles)
    all.emplace_back(style.name, Computer{hard, style.name});
  for (const std::string_view name : yardsticks) all.emplace_back(name, Computer{hard, "", name});
  return all;
}

const NamedComputers& all_computers() {
  static const NamedComputers all = list_computers();
  return all;
}

}  // namespace

std::optional<Computer> computer_named(std::string_view name) {
  const auto found = std::ranges::find(all_computers(), name, &NamedComputers::value_type::first);
  return found == all_computers().end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> computer_names() {
  std::vector<std::string> names(all_computers().size());
  std::ranges::transform(all_computers(), names.begin(), &NamedComputers::value_type::first);
  return names;
}

std::string name_of(const Computer& computer) {
  if (!computer.yardstick.empty()) return std::string(computer.yardstick);
  return std::string(computer.level)
      .append(computer.style.empty() ? "" : "-")
      .append(computer.style);
}

}  // namespace formicary
