// What a parameter is, and the typed structs that are generated from parameter_rows.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "scenario/layers.hpp"
#include "scenario/minds.hpp"
#include "scenario/parameter_rows.hpp"

namespace formicary {

enum class Scope : std::uint8_t { world, species, layer, caste };
enum class Change : std::uint8_t { fixed, live };

/// What users write. Each has one fixed-point form in the kernels; see `to_fixed`.
enum class Unit : std::uint8_t {
  flag,
  count,
  ratio,
  cells,
  cells_per_second,
  seconds,
  degrees,
  energy,
  energy_per_second,
  energy_per_cell,
  health,
  health_per_second,
  per_minute,
};

/// One world's value for a parameter.
struct ParameterValue {
  double number = 0;       // as users write it
  std::int32_t fixed = 0;  // as the kernels have it; the number itself for a count or a flag
  int index = -1;          // in `Settings::all`

  /// False if the mind or the layer has no such parameter.
  bool applies() const { return index >= 0; }
};

// clang-format off
#define FORMICARY_MEMBER(name, ...) ParameterValue name;
struct WorldParameters { FORMICARY_WORLD_PARAMETERS(FORMICARY_MEMBER) };
struct LayerParameters { FORMICARY_LAYER_PARAMETERS(FORMICARY_MEMBER) };
struct CasteParameters { FORMICARY_CASTE_PARAMETERS(FORMICARY_MEMBER) };
struct SpeciesParameters { FORMICARY_SPECIES_PARAMETERS(FORMICARY_MEMBER) };
#undef FORMICARY_MEMBER
// clang-format on

struct Parameter {
  struct MindDefault {
    Mind mind;
    double value;
  };

  struct CasteDefault {
    std::string_view caste;
    double value;
  };

  Scope scope;
  std::string name;
  std::variant<ParameterValue WorldParameters::*, ParameterValue LayerParameters::*,
               ParameterValue CasteParameters::*, ParameterValue SpeciesParameters::*>
      field;
  Unit unit;
  double minimum;
  double maximum;
  Change change;
  std::string_view help;
  double default_value;  // of a parameter of the world, or of castes
  std::vector<MindDefault> by_mind;
  std::vector<CasteDefault> by_caste;
  /// For saves from before the parameter: the value that leaves their worlds as they were.
  std::optional<double> in_old_worlds;
  std::optional<double> (*by_layer)(const ScentLayer&);

  /// Empty if it does not apply to that mind.
  std::optional<double> default_for(Mind mind) const;
  double default_for(std::string_view caste) const;
};

std::span<const Parameter> parameter_table();

std::string_view name_of(Unit unit);
bool is_whole(Unit unit);

/// Bit-stable: one IEEE multiplication and a rounding.
std::int32_t to_fixed(Unit unit, double value);
double from_fixed(Unit unit, std::int64_t value);

/// Why a value will not do for a parameter, if it will not.
std::optional<std::string> fault_in_value(const Parameter& parameter, double value);

}  // namespace formicary
