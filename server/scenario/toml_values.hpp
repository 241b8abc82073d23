// A TOML table as a flat list.
#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace formicary {

/// Each value that is not itself a table, under its dotted key, in the order written.
inline std::vector<std::pair<std::string, const toml::node*>> values_in(const toml::table& top) {
  std::vector<std::pair<std::string, const toml::node*>> values;
  for (std::vector tables = {std::pair(std::string(), &top)}; !tables.empty();) {
    const auto [prefix, table] = tables.back();
    tables.pop_back();
    for (const auto& [key, node] : *table) {
      const std::string name = prefix + std::string(key.str());
      if (node.is_table()) {
        tables.emplace_back(name + ".", node.as_table());
      } else {
        values.emplace_back(name, &node);
      }
    }
  }
  std::ranges::sort(values, [](const auto& one, const auto& other) {
    return one.second->source().begin < other.second->source().begin;
  });
  return values;
}

}  // namespace formicary
