// The points of an experiment: for each, a value of each thing that is varied.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/csv.hpp"
#include "scenario/settings.hpp"

namespace formicary {

/// Values are in one spelling, however they were given. All of these throw InputError.
struct Design {
  Cells keys;  // of parameters, "preset" or "seed"
  std::vector<Cells> points = {{}};

  void add_key(const std::string& key, const Settings& settings);
  /// Crosses every point with each value of KEY=A,B,C or KEY=FROM:TO:STEP.
  void vary(const std::string& argument, const Settings& settings);
  /// Takes the key "seed" out, and returns each point's; none if it was not there.
  std::vector<std::uint64_t> take_seeds();
  /// As KEY=VALUE.
  std::vector<std::string> overrides(std::size_t point) const;
};

bool is_a_design_key(const std::string& key, const Settings& settings);
/// In its one spelling. Tries it on `settings`.
std::string checked_value(const std::string& key, const std::string& text, Settings& settings);

}  // namespace formicary
