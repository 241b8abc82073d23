// The points of an experiment: for each, a value of each thing that is varied.
#pragma once

#include <string>
#include <vector>

#include "lab/csv.hpp"
#include "scenario/settings.hpp"

namespace formicary {

/// Values are in one spelling, however they were given. All of these throw InputError.
struct Design {
  Cells keys;  // of parameters, or "preset"
  std::vector<Cells> points = {{}};

  /// Crosses every point with each value of KEY=A,B,C or KEY=FROM:TO:STEP.
  void vary(const std::string& argument, const Settings& settings);
  /// As KEY=VALUE.
  std::vector<std::string> overrides(std::size_t point) const;
};

/// From a table with a key at the head of each column, as people and spreadsheets write one.
Design parse_design(std::string_view content, const std::string& name, const Settings& settings);

}  // namespace formicary
