// Statistics as rows of CSV, for a run and for a world's history.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "scenario/settings.hpp"
#include "store/past.hpp"

namespace formicary {

struct CsvRow {
  std::vector<std::string> names;
  std::vector<std::string> values;
};

using NamedCounts = std::vector<std::pair<std::string, std::uint64_t>>;

/// The names of what a world counts.
struct Kinds {
  std::vector<std::string> species;
  std::vector<std::string> castes;
  std::vector<std::string> animals;  // the species that have genes of their own
};
Kinds kinds_of(const Settings& settings);

/// What is reported of a colony. Workers are the ants that are of no other caste.
NamedCounts statistics_of(const v1::Colony& colony, const Kinds& kinds);

/// Each species' population, and what is reported of the first `colonies` slots. Colonies are
/// numbered, not named, so that the columns stay plain when a slot is reused.
NamedCounts counts_of(const v1::Statistics& statistics, const Kinds& kinds, int colonies);

/// For each species of animals and for the nests: its generation, and each gene's mean and spread.
/// They have no value where there are no genes, or no members.
std::vector<std::pair<std::string, std::optional<float>>> genes_of(const v1::Statistics& statistics,
                                                                   const Kinds& kinds);

/// The tick, those counts, the totals, and the genes.
CsvRow csv_row(std::uint64_t tick, const v1::Statistics& statistics, const Kinds& kinds,
               int colonies);

/// With the time of day after the tick.
void write_history(const Past& past, std::ostream& csv);

}  // namespace formicary
