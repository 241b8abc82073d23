#include "common/labels.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace formicary {

std::string as_sentence(std::string words) {
  if (!words.empty() && words[0] >= 'a' && words[0] <= 'z')
    words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

std::string as_label(std::string name) {
  std::ranges::replace(name, '_', ' ');
  std::ranges::replace(name, '-', ' ');
  return as_sentence(std::move(name));
}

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

}  // namespace formicary
