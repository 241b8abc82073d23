// Reading a scenario's TOML.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/ink.hpp"
#include "scenario/scenario.hpp"

namespace formicary {

/// The `[map]` table's `file` or `text`.
struct MapReference {
  bool is_inline = false;
  std::string value;
  int line = 0;
};

/// What a file says that a Scenario does not hold.
struct TomlReading {
  bool is_empty = false;
  std::optional<MapReference> map;
  std::optional<Background> background;
  std::vector<std::string> parameters;  // that it sets itself, rather than through its base
};

/// Adds the scenario that `base` names.
using ReadBase = std::function<void(const std::string&)>;

/// Adds what the text says to the scenario. Throws InputError with the file, line and cause.
TomlReading read_toml(std::string_view text, const std::string& file, Scenario& scenario,
                      const ReadBase& read_base);

}  // namespace formicary
