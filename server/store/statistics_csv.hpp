// Statistics as rows of CSV, for a run and for a world's history.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "store/past.hpp"

namespace formicary {

struct CsvRow {
  std::vector<std::string> names;
  std::vector<std::string> values;
};

/// An empty one if that slot is not in use.
const v1::Colony& colony_numbered(const v1::Statistics& statistics, int number);

/// What is reported of a colony, by name.
std::vector<std::pair<std::string, std::uint64_t>> statistics_of(const v1::Colony& colony);

/// Colonies are numbered, not named, so that the columns stay plain when a slot is reused. There
/// are columns for the first `colonies` slots.
CsvRow csv_row(std::uint64_t tick, const v1::Statistics& statistics,
               const std::vector<std::string>& species, int colonies);

/// With the time of day after the tick.
void write_history(const Past& past, std::ostream& csv);

}  // namespace formicary
