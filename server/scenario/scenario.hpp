// A scenario: everything that a world starts from, as the user described it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/tiles.hpp"
#include "scenario/settings.hpp"

namespace formicary {

/// In cells. Values that are left out come from the `nest.*` parameters.
struct NestPlan {
  std::string origin;  // file and line, for errors
  double x = 0;
  double y = 0;
  std::optional<double> ants;
  std::optional<double> energy;
  std::optional<double> ant_rate;
  std::optional<double> queen_rate;
};

struct ColonyPlan {
  std::string name;
  std::uint32_t colour = 0;
  std::vector<NestPlan> nests;
  std::optional<int> species;  // of its workers, if not that which its slot has
};

struct PilePlan {
  std::string origin;
  double x = 0;
  double y = 0;
  double radius = 0;
  double energy = 0;
  double regrowth = 0;  // energy a second
  double richness = 1;
  std::string name;  // under which a run reports it, if any
};

struct WallPlan {
  std::string origin;
  Area area;
  std::uint8_t ground = 0;
  v1::Stroke line;  // in place of the area, if it has points
};

/// What ends a run that nobody watches.
struct StopCondition {
  std::string origin;
  std::string statistic;
  double bound = 0;
  bool is_at_least = true;
};

/// The ground of a map, one byte for each square.
struct MapGrid {
  int columns = 0;
  int rows = 0;
  std::vector<std::uint8_t> ground;
};

inline Extent extent_of(const Settings& settings) {
  return {settings.world().world_width.fixed, settings.world().world_height.fixed,
          settings.world().world_wrap.fixed != 0};
}

struct Scenario {
  std::string name;
  std::uint64_t seed = 1;
  Settings settings;
  MapGrid map;  // empty if there is none
  std::vector<WallPlan> walls;
  std::vector<ColonyPlan> colonies;
  std::vector<PilePlan> piles;
  std::vector<StopCondition> stops;
  std::optional<std::uint64_t> last_tick;
  std::vector<std::string> files;  // of TOML, that it was read from
  std::uint64_t digest = 0;        // of its text and map, to tell whether they have been edited

  Extent extent() const { return extent_of(settings); }
  /// It holds matches, and says nothing of their ground.
  bool is_generated_arena() const;
};

/// The land follows the world's seed, unless it has one of its own.
inline std::uint64_t terrain_seed(const Settings& settings, std::uint64_t seed) {
  return settings.world().terrain_seed.fixed != 0 ? settings.world().terrain_seed.fixed : seed;
}

/// In a generated arena: three for each seat, and the prize.
constexpr int arena_piles(int seats) { return 3 * seats + 1; }

/// The most prizes that are ripe at once, or still spoiling.
constexpr int most_prizes(int seats) { return 3 * seats; }

/// Why the parameters of a match or an open world do not go together, if they do not.
std::optional<std::string> fault_in_game(const Settings& settings);

/// The same for gates and events, and the size of the world.
std::optional<std::string> fault_in_experiment(const Settings& settings);

/// The name and colour that a colony has unless it is given others. Colonies count from 1.
/// A name that is taken is passed over.
ColonyPlan default_colony(int number, const std::vector<std::string>& taken);

/// The same for the next of a list.
ColonyPlan default_colony(const std::vector<ColonyPlan>& before);

std::vector<std::string> builtin_scenario_names();
/// The first sentence of the comment that it opens with.
std::string builtin_scenario_summary(const std::string& name);

/// Reads a built-in name, or a scenario or map file, then applies each "KEY=VALUE".
/// Throws InputError with the file, the line and the cause.
Scenario load_scenario(const std::string& source, const std::vector<std::string>& overrides = {});

/// The same for TOML text. A map file that it names is looked for beside `name`.
Scenario parse_scenario(std::string_view text, const std::string& name,
                        const std::vector<std::string>& overrides = {});

}  // namespace formicary
