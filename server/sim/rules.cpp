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

static_assert(scent_layers.size() == LAYERS && limits::colonies + 1 == OWNERS);
static_assert(SECOND == ticks_per_second);
static_assert(limits::species == SPECIES_SLOTS && tile_side == TILE);
static_assert(flag::laden == SEEN_LADEN && flag::homing == SEEN_HOMING &&
              flag::fighting == SEEN_FIGHTING && flag::wounded == SEEN_WOUNDED);
static_assert(int{v1::GROUND_REEF} == ::GROUND_REEF && int{v1::GROUND_ROCK} == ::GROUND_ROCK &&
              int{v1::GROUND_WATER} == ::GROUND_WATER);

namespace {

std::string fields_of(Scope scope) {
  std::string fields;
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope == scope) fields += fmt::format(" int {};", parameter.name);
  }
  std::ranges::replace(fields, '.', '_');
  return fields;
}

/// A parameter that does not apply to a mind reads as 1 in its unit, so that it scales nothing.
void append_values(std::vector<std::int32_t>& words, const Settings& settings, Scope scope,
                   const std::string& prefix) {
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.scope != scope) continue;
    const Setting* setting = settings.find(prefix + std::string(parameter.name));
    words.push_back(to_fixed(parameter.unit, setting == nullptr ? 1 : setting->value));
  }
}

}  // namespace

std::string kernel_source() {
  std::string source = fmt::format("#define WORLD_PARAMETERS{}\n#define SPECIES_PARAMETERS{}\n",
                                   fields_of(Scope::world), fields_of(Scope::species));
  for (const EmbeddedFile& file : kernel_files()) {
    source += fmt::format("#line 1 \"kernels/{}\"\n{}", file.name, file.content);
  }
  return source;
}

std::vector<std::int32_t> world_words(World shape, const Settings& settings) {
  for (std::size_t index = 0; index < scent_layers.size(); index++) {
    const std::string prefix = fmt::format("scent.{}.", scent_layers.at(index).name);
    const std::int64_t left = WHOLE - WHOLE * DIFFUSE_TICKS / settings.fixed(prefix + "lifetime");
    const std::int64_t diffusion =
        settings.find(prefix + "diffusion") == nullptr ? 0 : settings.fixed(prefix + "diffusion");
    Layer& layer = shape.layers[index];
    layer.spread = static_cast<int>(left * diffusion / WHOLE / 4);
    layer.keep = static_cast<int>(left) - 4 * layer.spread;
  }
  std::vector<std::int32_t> words(sizeof(World) / sizeof(std::int32_t));
  std::memcpy(words.data(), &shape, sizeof(World));
  append_values(words, settings, Scope::world, "");
  return words;
}

std::vector<std::int32_t> species_words(const Settings& settings, int species) {
  std::vector<std::int32_t> words = {
      species, KIND_FORAGER + static_cast<int>(settings.species().at(species).mind)};
  append_values(words, settings, Scope::species, settings.species_key(species, ""));
  return words;
}

}  // namespace formicary
