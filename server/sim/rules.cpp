#include "sim/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <span>

#include "common/embedded.hpp"
#include "common/limits.hpp"
#include "common/tiles.hpp"
#include "common/units.hpp"
#include "formicary/v1/command.pb.h"

namespace formicary {

std::span<const EmbeddedFile> kernel_files();

static_assert(limits::colonies + 1 == OWNERS);
static_assert(limits::gates == GATES && ant_species == ANT_POOL && queen_species == QUEEN_POOL);
static_assert(limits::castes == CASTES && TRAITS * TRAIT_BITS <= CASTE_AT);
static_assert(LANES % BATCH == 0 && PITCH % BATCH == 0 && TILE % BATCH == 0);
static_assert(SECOND == ticks_per_second);
static_assert(limits::species == SPECIES_SLOTS && tile_side == TILE);
static_assert(flag::laden == SEEN_LADEN && flag::homing == SEEN_HOMING &&
              flag::fighting == SEEN_FIGHTING && flag::wounded == SEEN_WOUNDED);
static_assert(int{v1::GROUND_REEF} == ::GROUND_REEF && int{v1::GROUND_ROCK} == ::GROUND_ROCK &&
              int{v1::GROUND_WATER} == ::GROUND_WATER);

namespace {

/// The most that an animal's gene can make of a trait.
int with_most_genes(int trait) { return trait + trait / 2; }

std::string fields_of(Scope scope) {
  std::string fields;
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope == scope) fields += fmt::format(" int {};", parameter.name);
  }
  std::ranges::replace(fields, '.', '_');
  return fields;
}

void append_values(std::vector<std::int32_t>& words, const Settings& settings, Scope scope,
                   int owner = 0) {
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope == scope) words.push_back(settings.value_of(parameter, owner).fixed);
  }
}

void append_species(std::vector<std::int32_t>& words, const Settings& settings, int species) {
  const SpeciesDefinition& named = settings.species().at(species);
  words.insert(words.end(), {species, row_of(named.mind).kind, diet_of(named, settings.species()),
                             master_task_of(named)});
  append_values(words, settings, Scope::species, species);
}

}  // namespace

std::string kernel_source() {
  std::string source = fmt::format(
      "#define WORLD_PARAMETERS{}\n#define CASTE_PARAMETERS{}\n#define SPECIES_PARAMETERS{}\n",
      fields_of(Scope::world), fields_of(Scope::caste), fields_of(Scope::species));
  for (const EmbeddedFile& file : kernel_files()) {
    source += fmt::format("#line 1 \"{}\"\n{}", file.name, file.content);
  }
  return source;
}

int widest_of(const Settings& settings, int species, bool has_genes) {
  const int radius = settings.species(species).radius.fixed;
  return has_genes && settings.species()[species].is_an_animal()
             ? std::min(with_most_genes(radius), LARGEST_ANIMAL)
             : radius;
}

void set_reaches(const Settings& settings, bool has_castes, bool has_genes, ::World& layout) {
  const int jaws = to_fixed(Unit::cells, settings.at(settings.world().contact_jaws).maximum);
  std::int64_t size = WHOLE;
  std::int64_t keenness = WHOLE;
  for (int caste = 1; has_castes && caste < std::ssize(settings.castes()); caste++) {
    size = std::max<std::int64_t>(size, settings.caste(caste).size.fixed);
    keenness = std::max<std::int64_t>(keenness, settings.caste(caste).sight.fixed);
  }
  const SpeciesParameters& ant = settings.species(ant_species);
  layout.widest_ant = static_cast<int>(ant.radius.fixed * size / WHOLE);
  layout.margins[ANTS_TOUCH] = layout.widest_ant + jaws;
  layout.margins[ANTS_SEE] =
      std::min(static_cast<int>(ant.sight.fixed * keenness / WHOLE), FARTHEST_SIGHT);
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    const SpeciesDefinition& named = settings.species()[species];
    int sight = named.mind == Mind::queen ? 0 : settings.species(species).sight.fixed;
    if (has_genes && named.is_an_animal()) sight = std::min(with_most_genes(sight), FARTHEST_SIGHT);
    int& margin = layout.margins[named.is_worker() ? ANTS_SEE : ANIMALS_MEET];
    margin = std::max({margin, sight, widest_of(settings, species, has_genes) + jaws});
  }
}

std::vector<std::int32_t> world_words(::World layout, const Settings& settings) {
  set_reaches(settings, layout.has_castes != 0, settings.world().evolution_genes.fixed != 0,
              layout);
  const int washing = layout.sky.is_raining != 0 ? settings.world().weather_washing.fixed : 1;
  const auto set_rates = [&](auto& rates, const ParameterValue& lifetime,
                             const ParameterValue& blur, int haste) {
    const std::int64_t left = std::max(0, WHOLE - WHOLE * DIFFUSE_TICKS * haste / lifetime.fixed);
    const std::int64_t diffusion = blur.applies() ? blur.fixed : 0;
    rates.spread = static_cast<int>(left * diffusion / WHOLE / 4);
    rates.keep = static_cast<int>(left) - 4 * rates.spread;
  };
  for (std::size_t index = 0; index < scent_layers.size(); index++) {
    set_rates(layout.layers[index], settings.layer(index).lifetime, settings.layer(index).diffusion,
              index == LAYER_SIGHT ? 1 : washing);
  }
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    if (!settings.species()[species].is_worker()) continue;
    const SpeciesParameters& own = settings.species(species);
    Workers& workers = layout.workers[species];
    workers.sight = own.sight.fixed;
    workers.forages = own.feeding.fixed;
    if (species != ant_species) set_rates(workers, own.trail_lifetime, own.trail_blur, washing);
  }
  layout.has_sides =
      std::ranges::any_of(layout.colonies,
                          [](const Colony& colony) { return colony.side != SIDE_ALONE; })
          ? 1
          : 0;
  layout.has_recalls = std::ranges::any_of(layout.colonies, &Colony::is_recalled) ? 1 : 0;
  std::vector<std::int32_t> words(sizeof(World) / sizeof(std::int32_t));
  std::memcpy(words.data(), &layout, sizeof(World));
  append_values(words, settings, Scope::world);
  for (int caste = 0; caste < CASTES; caste++)
    append_values(words, settings, Scope::caste, caste < std::ssize(settings.castes()) ? caste : 0);
  const std::size_t before = words.size();
  for (int species = 0; species < layout.species_count; species++)
    append_species(words, settings, species);
  words.resize(before + (words.size() - before) / layout.species_count * SPECIES_SLOTS);
  return words;
}

}  // namespace formicary
