#include "store/statistics_csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "common/genes.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/times.hpp"
#include "sim/totals.hpp"

namespace formicary {

Kinds kinds_of(const Settings& settings) {
  Kinds kinds{settings.species_names(), settings.caste_names()};
  for (const SpeciesDefinition& species : settings.species()) {
    if (species.is_an_animal()) kinds.animals.push_back(species.name);
  }
  return kinds;
}

NamedCounts statistics_of(const v1::Colony& colony, const Kinds& kinds) {
  NamedCounts values = {{"ants", colony.ants()}, {"nests", colony.nests()}};
  // The history of the first release has this one alone, and no list of totals.
  std::map<std::string, std::uint64_t> totals = {{"loads_delivered", colony.loads_delivered()}};
  for (const v1::Count& total : colony.totals()) totals[total.name()] = std::llround(total.value());
  for (const auto& [name, use] : colony_totals) {
    if (use == ColonyTotal::Use::statistic) values.emplace_back(name, totals[std::string(name)]);
  }
  for (int caste = 1; caste < std::ssize(kinds.castes); caste++) {
    values.emplace_back(
        "ants_" + kinds.castes[caste],
        caste < colony.castes_size() ? std::llround(colony.castes(caste).value()) : 0);
  }
  return values;
}

NamedCounts counts_of(const v1::Statistics& statistics, const Kinds& kinds, int colonies) {
  const std::vector<std::string>& species = kinds.species;
  NamedCounts counts;
  counts.reserve(species.size());
  for (int index = 0; index < std::ssize(species); index++) {
    counts.emplace_back("population_" + species[index],
                        index < statistics.population_size() ? statistics.population(index) : 0);
  }
  for (std::uint32_t number = 1; std::cmp_less_equal(number, colonies); number++) {
    const auto found = std::ranges::find(statistics.colonies(), number, &v1::Colony::number);
    const bool is_in_use = found != statistics.colonies().end();
    for (const auto& [name, value] :
         statistics_of(is_in_use ? *found : v1::Colony::default_instance(), kinds))
      counts.emplace_back(fmt::format("colony_{}_{}", number, name), value);
  }
  return counts;
}

std::vector<std::pair<std::string, std::optional<float>>> genes_of(const v1::Statistics& statistics,
                                                                   const Kinds& kinds) {
  std::vector<std::string> names = kinds.animals;
  names.emplace_back(nests_pool);
  std::vector<std::pair<std::string, std::optional<float>>> values;
  for (const std::string& name : names) {
    const auto pool = std::ranges::find(statistics.gene_pools(), name, &v1::GenePool::name);
    const bool is_known = pool != statistics.gene_pools().end() && pool->means_size() == GENES &&
                          pool->spreads_size() == GENES;
    values.emplace_back("generation_" + name,
                        is_known ? std::optional(pool->generation()) : std::nullopt);
    for (int gene = 0; gene < GENES; gene++) {
      const std::string key = fmt::format("gene_{}_{}", name, genome_of(name).names.at(gene));
      values.emplace_back(key, is_known ? std::optional(pool->means(gene)) : std::nullopt);
      values.emplace_back(key + "_spread",
                          is_known ? std::optional(pool->spreads(gene)) : std::nullopt);
    }
  }
  return values;
}

CsvRow csv_row(std::uint64_t tick, const v1::Statistics& statistics, const Kinds& kinds,
               int colonies) {
  CsvRow row;
  const auto add = [&](const std::string& name, auto value) {
    row.names.push_back(name);
    row.values.push_back(fmt::format("{}", value));
  };
  add("tick", tick);
  for (const auto& [name, count] : counts_of(statistics, kinds, colonies)) add(name, count);
  for (const v1::Count& total : statistics.totals()) add(total.name(), total.value());
  for (const auto& [name, value] : genes_of(statistics, kinds))
    add(name, value ? fmt::format("{:.4f}", *value) : "");
  return row;
}

void write_history(const Past& past, std::ostream& csv) {
  const v1::CheckpointHead head = head_of(past.checkpoints.back().file);
  Kinds kinds{.castes = {std::string(builtin_castes[0])}};
  for (const v1::Species& one : head.species()) {
    kinds.species.push_back(one.name());
    if (SpeciesDefinition{.mind = mind_named(one.mind())}.is_an_animal())
      kinds.animals.push_back(one.name());
  }
  for (const v1::Caste& one : head.castes()) kinds.castes.push_back(one.name());
  int colonies = 0;
  past.journal.for_each_moment([&](const v1::Moment& moment) {
    for (const v1::Colony& colony : moment.statistics().colonies())
      colonies = std::max(
          colonies, static_cast<int>(std::min<std::uint32_t>(colony.number(), limits::colonies)));
  });
  const auto row_of = [&](const v1::Moment& moment) {
    CsvRow row = csv_row(moment.stamp().tick(), moment.statistics(), kinds, colonies);
    row.names.insert(row.names.begin() + 1, "time");
    row.values.insert(row.values.begin() + 1, time_text(moment.stamp().time_ms()));
    return row;
  };
  // A total that later rules added is blank in the rows before them.
  const std::vector<std::string> names =
      row_of(past.journal.moment_up_to(end_of_time.tick).value_or(v1::Moment())).names;
  csv << joined(names, ",") << '\n';
  past.journal.for_each_moment([&](const v1::Moment& moment) {
    const CsvRow row = row_of(moment);
    std::map<std::string, std::string> by_name;
    for (std::size_t index = 0; index < row.names.size(); index++)
      by_name[row.names[index]] = row.values[index];
    std::vector<std::string> values(names.size());
    std::ranges::transform(names, values.begin(), [&](const auto& name) { return by_name[name]; });
    csv << joined(values, ",") << '\n';
  });
}

}  // namespace formicary
