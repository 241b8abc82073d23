#include "scenario/parameters.hpp"

#include <fmt/format.h>

#include <cmath>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "kernels/base/layout.h"

namespace formicary {
namespace {

constexpr double thousandths = 1000;

struct UnitForm {
  std::string_view name;
  double scale;
};

UnitForm form_of(Unit unit) {
  constexpr double per_tick = thousandths * (1 << RATE_BITS) / ticks_per_second;
  switch (unit) {
    case Unit::flag:
      return {"true or false", 1};
    case Unit::count:
      return {"count", 1};
    case Unit::ratio:
      return {"ratio", WHOLE};
    case Unit::cells:
      return {"cells", CELL};
    case Unit::cells_per_second:
      return {"cells/s", double{CELL} / ticks_per_second};
    case Unit::seconds:
      return {"s", ticks_per_second};
    case Unit::degrees:
      return {"degrees", double{TURN} / 360};
    case Unit::energy:
      return {"energy", thousandths};
    case Unit::energy_per_second:
      return {"energy/s", per_tick};
    case Unit::energy_per_cell:
      return {"energy/cell", thousandths * (1 << RATE_BITS)};
    case Unit::health:
      return {"health", thousandths};
    case Unit::health_per_second:
      return {"health/s", per_tick};
    case Unit::per_minute:
      return {"per minute", double{1 << CHANCE_BITS} / (60 * ticks_per_second)};
  }
  return {};
}

std::string world_key(std::string name) { return name.replace(name.find('_'), 1, "."); }

std::vector<Parameter> make_table() {
  using enum Change;
  using enum Mind;
  using enum Unit;
  constexpr double day = 86400;
  constexpr double store = limits::site_energy;
  // clang-format off
#define ROW(in_scope, key, member, in_unit, least, most, when, text, ...) \
  {.scope = Scope::in_scope, .name = (key), .field = (member), .unit = (in_unit), \
   .minimum = (least), .maximum = (most), .change = (when), .help = (text), __VA_ARGS__},
#define WORLD_ROW(name, ...) ROW(world, world_key(#name), &WorldParameters::name, __VA_ARGS__)
#define SPECIES_ROW(name, ...) ROW(species, #name, &SpeciesParameters::name, __VA_ARGS__)
#define CASTE_ROW(name, ...) ROW(caste, #name, &CasteParameters::name, __VA_ARGS__)
#define LAYER_ROW(name, ...) ROW(layer, #name, &LayerParameters::name, __VA_ARGS__, \
  .by_layer = [](const ScentLayer& row) -> std::optional<double> { return row.name; })
  return {FORMICARY_WORLD_PARAMETERS(WORLD_ROW)
          FORMICARY_LAYER_PARAMETERS(LAYER_ROW)
          FORMICARY_CASTE_PARAMETERS(CASTE_ROW)
          FORMICARY_SPECIES_PARAMETERS(SPECIES_ROW)};
  // clang-format on
}

}  // namespace

std::span<const Parameter> parameter_table() {
  static const std::vector<Parameter> table = make_table();
  return table;
}

std::optional<double> Parameter::default_for(Mind mind) const {
  const auto found = std::ranges::find(by_mind, mind, &MindDefault::mind);
  return found == by_mind.end() ? std::nullopt : std::optional(found->value);
}

double Parameter::default_for(std::string_view caste) const {
  const auto found = std::ranges::find(by_caste, caste, &CasteDefault::caste);
  return found == by_caste.end() ? default_value : found->value;
}

std::string_view name_of(Unit unit) { return form_of(unit).name; }

bool is_whole(Unit unit) { return unit == Unit::flag || unit == Unit::count; }

std::int32_t to_fixed(Unit unit, double value) {
  return static_cast<std::int32_t>(std::llround(value * form_of(unit).scale));
}

double from_fixed(Unit unit, std::int64_t value) {
  return static_cast<double>(value) / form_of(unit).scale;
}

std::optional<std::string> fault_in_value(const Parameter& parameter, double value) {
  const bool is_in_range = value >= parameter.minimum && value <= parameter.maximum;
  if (is_in_range && (!is_whole(parameter.unit) || value == std::floor(value))) return std::nullopt;
  if (parameter.unit == Unit::flag) return "must be true or false";
  return fmt::format("must be {} from {} to {}, not {}",
                     is_whole(parameter.unit) ? "a whole number" : "a number", parameter.minimum,
                     parameter.maximum, value);
}

}  // namespace formicary
