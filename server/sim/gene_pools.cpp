// The genes of a world's populations, as statistics.
#include <cmath>

#include "common/genes.hpp"
#include "sim/device_state.hpp"

namespace formicary::sim {
namespace {

static_assert(animal_genome.names.size() == GENES);

v1::GenePool gene_pool(std::string_view name, const GeneSums& sums) {
  constexpr double usual_step = 128;
  const auto mean_of = [&](const Wide& sum) {
    return static_cast<double>(value_of(sum)) / static_cast<double>(value_of(sums.count));
  };
  const Genome& genome = genome_of(name);
  v1::GenePool pool;
  pool.set_name(std::string(name));
  pool.set_generation(static_cast<float>(mean_of(sums.generations)));
  for (int gene = 0; gene < GENES; gene++) {
    const double mean = mean_of(sums.genes[gene]);
    const double variance = std::max(0.0, mean_of(sums.squares[gene]) - mean * mean);
    pool.add_means(static_cast<float>(genome.scale(mean - usual_step)));
    pool.add_spreads(static_cast<float>(std::sqrt(variance) * genome.step));
  }
  return pool;
}

}  // namespace

std::vector<v1::GenePool> World::gene_pools() const {
  DeviceState& state = *state_;
  const std::vector<SpeciesDefinition>& species = state.settings.species();
  state.queue.zero(state.buffer("gene_sums"));
  for (const Pool& pool : state.pools) {
    if (pool.index == SITE_POOL || species[pool.index].is_an_animal())
      state.run("survey_genes", pool);
  }
  const auto sums = state.queue.read<GeneSums>(state.buffer("gene_sums"), SITE_POOL + 1);
  std::vector<v1::GenePool> pools;
  for (int index = 0; index <= SITE_POOL; index++) {
    if (value_of(sums[index].count) != 0)
      pools.push_back(
          gene_pool(index == SITE_POOL ? nests_pool : species[index].name, sums[index]));
  }
  return pools;
}

}  // namespace formicary::sim
