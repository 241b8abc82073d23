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

using NamedCounts = std::vector<std::pair<std::string, std::uint64_t>>;

/// What is reported of a colony.
NamedCounts statistics_of(const v1::Colony& colony);

/// Each species' population, and what is reported of the first `colonies` slots. Colonies are
/// numbered, not named, so that the columns stay plain when a slot is reused.
NamedCounts counts_of(const v1::Statistics& statistics, const std::vector<std::string>& species,
                      int colonies);

/// The tick, those counts, and the totals.
CsvRow csv_row(std::uint64_t tick, const v1::Statistics& statistics,
               const std::vector<std::string>& species, int colonies);

/// With the time of day after the tick.
void write_history(const Past& past, std::ostream& csv);

}  // namespace formicary
