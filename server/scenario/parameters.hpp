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

#include "scenario/layers.hpp"
#include "scenario/minds.hpp"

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

inline constexpr auto mind_names = [] {
  std::array<const char*, minds.size()> names{};
  std::ranges::transform(minds, names.begin(), [](const MindRow& row) { return row.name.data(); });
  return names;
}();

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
