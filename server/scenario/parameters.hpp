// The one table of parameters. Scenario files, --set, live changes, the kernels' view of them,
// clients' sliders and the reference page all come from it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace formicary {

enum class Scope : std::uint8_t { world, species, layer };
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

enum class Mind : std::uint8_t { forager, queen, grazer, hunter, planner, blind, antennae, artist };
inline constexpr std::array<const char*, 8> mind_names = {"forager", "queen", "grazer",   "hunter",
                                                          "planner", "blind", "antennae", "artist"};

struct ScentLayer {
  const char* name;
  bool owned;   // each colony has its own
  bool vector;  // it has a direction, and can be painted
  bool walled;  // rock and water hold none
  int shift;    // a sample covers 1 << shift cells each way
};

/// In the order of the kernels' LAYER_* constants.
inline constexpr std::array<ScentLayer, 8> scent_layers = {{
    {"home", true, true, true, 0},
    {"food", true, true, true, 0},
    {"attack", true, true, true, 0},
    {"keep_out", true, true, true, 0},
    {"ant_smell", false, false, true, 2},
    {"prey_smell", false, false, true, 2},
    {"predator_smell", false, false, true, 2},
    {"sight", true, false, false, 3},
}};

struct Parameter {
  Scope scope;
  std::string_view name;
  Unit unit;
  double minimum;
  double maximum;
  /// One for the world, one for each mind or one for each layer; empty where it does not apply.
  std::vector<std::optional<double>> defaults;
  Change change;
  std::string_view help;

  /// Past the end of the list, it does not apply.
  std::optional<double> default_for(std::size_t index) const {
    return index < defaults.size() ? defaults[index] : std::nullopt;
  }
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
