#include "viewer/panels/rule_names.hpp"

#include <algorithm>
#include <cmath>

#include "common/text.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

std::string group_of(std::string_view key) {
  const std::vector<std::string> parts = split(key, '.');
  if (parts.size() < 3)
    return parts.empty() ? "" : as_label(parts[0] == "frontier" ? "open world" : parts[0]);
  return as_label(parts[0] == "species" ? parts[1] : parts[1] + " " + parts[0]);
}

std::string label_of(std::string_view key) {
  return as_label(std::string(key.substr(key.rfind('.') + 1)));
}

std::string full_label_of(std::string_view key) {
  const auto* common = std::ranges::find(common_rules, key, &CommonRule::key);
  return common != common_rules.end() ? std::string(common->label)
                                      : group_of(key) + ": " + lower_case(label_of(key));
}

v1::Command setting(const v1::Parameter& parameter, double value) {
  v1::Command command;
  command.mutable_set_parameter()->set_key(parameter.key());
  command.mutable_set_parameter()->set_value(parameter.whole() ? std::round(value) : value);
  return command;
}

}  // namespace formicary::viewer
