#include "scenario/map_world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "kernels/base/layout.h"
#include "scenario/landscape.hpp"

namespace formicary {
namespace {

constexpr int colonies_for_a_map_without_nests = 4;
constexpr int piles_for_a_map_without_food = 2;

int choose_scale(const MapFile& map, int least_scale, Scenario& scenario) {
  const int shorter = std::min(map.grid.columns, map.grid.rows);
  const int longer = std::max(map.grid.columns, map.grid.rows);
  scenario.settings.suggest(
      scenario.settings.world().map_scale,
      std::max({least_scale, std::min(map.usual_scale, limits::largest_world_cells / longer),
                divide_up(limits::smallest_world_cells, shorter)}));
  const int scale = scenario.settings.world().map_scale.fixed;
  if (shorter * scale < limits::smallest_world_cells ||
      longer * scale > limits::largest_world_cells) {
    throw InputError(fmt::format(
        "{}: map.scale {} makes the world {} x {} cells; each side must be from {} to {}",
        scenario.name, scale, map.grid.columns * scale, map.grid.rows * scale,
        limits::smallest_world_cells, limits::largest_world_cells));
  }
  return scale;
}

std::size_t nests_in(const Scenario& scenario) {
  std::size_t nests = 0;
  for (const ColonyPlan& colony : scenario.colonies) nests += colony.nests.size();
  return nests;
}

/// Marks the land that an ant can walk to from any pile.
std::vector<bool> land_near_food(const Terrain& terrain, const std::vector<PilePlan>& piles) {
  std::vector<bool> marked(terrain.ground.size());
  std::queue<TilePlace> pending;
  const auto reach = [&](int x, int y) {
    if (!terrain.is_open(x, y)) return;
    const TilePlace cell{wrap(x, terrain.extent.width), wrap(y, terrain.extent.height)};
    if (marked[terrain.index(cell.x, cell.y)]) return;
    marked[terrain.index(cell.x, cell.y)] = true;
    pending.push(cell);
  };
  for (const PilePlan& pile : piles) reach(static_cast<int>(pile.x), static_cast<int>(pile.y));
  for (; !pending.empty(); pending.pop()) {
    const auto [x, y] = pending.front();
    reach(x - 1, y);
    reach(x + 1, y);
    reach(x, y - 1);
    reach(x, y + 1);
  }
  return marked;
}

std::string counted(std::size_t count, const char* one, const char* many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

}  // namespace

void use_map(MapFile map, int least_scale, const std::set<std::string>& insisted,
             Scenario& scenario) {
  if (map.nests.size() > limits::colonies) {
    throw InputError(
        fmt::format("{}: the map has nests of {} colonies, but a world can have at most {}",
                    scenario.name, map.nests.size(), limits::colonies));
  }
  Settings& settings = scenario.settings;
  const int scale = choose_scale(map, least_scale, scenario);
  const WorldParameters& world = settings.world();
  for (const auto& [key, cells] :
       {std::pair{settings.at(world.world_width).key, map.grid.columns * scale},
        {settings.at(world.world_height).key, map.grid.rows * scale}}) {
    settings.suggest(key, cells);
    if (settings.at(key).is_given && !insisted.contains(key)) settings.set(key, cells);
    if (settings.at(key).value != cells) {
      throw InputError(fmt::format("{}: the map makes {} {}; leave it out, or change map.scale",
                                   scenario.name, key, cells));
    }
  }
  settings.suggest(world.world_wrap, map.wraps ? 1 : 0);
  for (auto& [player, nests] : map.nests) {
    ColonyPlan colony = default_colony(scenario.colonies);
    for (NestPlan& nest : nests) {
      nest.x *= scale;
      nest.y *= scale;
    }
    colony.nests = std::move(nests);
    scenario.colonies.push_back(std::move(colony));
  }
  for (const PilePlan& pile : map.piles) {
    scenario.piles.push_back({pile.origin, pile.x * scale, pile.y * scale,
                              std::clamp(pile.radius * scale, 1.0, limits::site_radius_cells),
                              pile.energy});
  }
  if (scenario.colonies.empty())
    settings.suggest(world.layout_colonies, colonies_for_a_map_without_nests);
  if (scenario.piles.empty()) settings.suggest(world.layout_piles, piles_for_a_map_without_food);
  for (const std::uint8_t ground : map.grid.ground) scenario.digest = scenario.digest * 31 + ground;
  scenario.map = std::move(map.grid);
}

std::optional<int> scale_with_room(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const Setting& scale = settings.at(settings.world().map_scale);
  const double placed =
      settings.world().layout_colonies.number * settings.world().layout_nests.number;
  if (scale.is_given || placed == 0) return std::nullopt;
  // A nest keeps others three radii away, and as much land again is left for foraging.
  const double side = 6 * settings.world().nest_radius.number + 1;
  const double needed = 2 * side * side * (placed + static_cast<double>(nests_in(scenario)));
  const std::vector<bool> mainland = mainland_of(make_terrain(scenario));
  const auto land = static_cast<double>(std::count(mainland.begin(), mainland.end(), true));
  if (land == 0 || land >= needed) return std::nullopt;
  try {
    lay_out(scenario);
    return std::nullopt;
  } catch (const NoRoomForNest&) {
    const int longest = settings.world().match_seats.fixed != 0 ? limits::largest_arena_cells
                                                                : limits::largest_world_cells;
    return std::min(static_cast<int>(
                        std::min(scale.maximum, std::ceil(scale.value * std::sqrt(needed / land)))),
                    longest / std::max(scenario.map.columns, scenario.map.rows));
  }
}

void check_food_in_reach(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  // An event may bring food, or open a wall.
  if (scenario.piles.empty() || settings.world().layout_piles.fixed != 0 ||
      settings.world().food_piles.number != 0 || !settings.events().empty())
    return;
  const Landscape land = lay_out(scenario);
  const std::vector<bool> is_fed = land_near_food(land.terrain, land.piles);
  for (const ColonyPlan& colony : land.colonies) {
    for (const NestPlan& nest : colony.nests) {
      if (is_fed[land.terrain.index(static_cast<int>(nest.x), static_cast<int>(nest.y))]) continue;
      throw InputError(
          fmt::format("{}: the nest at {:.0f}, {:.0f} can reach no food; draw a gap in the rock or "
                      "water, or set "
                      "layout.piles, or set map.background if walls were taken for land",
                      nest.origin, nest.x, nest.y));
    }
  }
}

std::string map_summary(const Scenario& scenario) {
  const std::vector<std::uint8_t>& ground = scenario.map.ground;
  std::string line = fmt::format("{}: {} x {} cells", scenario.name, scenario.extent().width,
                                 scenario.extent().height);
  for (const auto& [kind, name] :
       {std::pair{GROUND_ROCK, "rock"}, {GROUND_WATER, "water"}, {GROUND_REEF, "reef"}}) {
    const auto squares = static_cast<double>(std::ranges::count(ground, kind));
    if (squares > 0 || kind == GROUND_ROCK)
      line += fmt::format(", {:.1f}% {}", 100 * squares / static_cast<double>(ground.size()), name);
  }
  double food = 0;
  for (const PilePlan& pile : scenario.piles) food += pile.energy;
  line += fmt::format(", {} of {}, {:.0f} food in {}", counted(nests_in(scenario), "nest", "nests"),
                      counted(scenario.colonies.size(), "colony", "colonies"), food,
                      counted(scenario.piles.size(), "pile", "piles"));
  if (const int colonies = scenario.settings.world().layout_colonies.fixed; colonies != 0)
    line += "; adding " + counted(colonies, "colony", "colonies");
  if (const int piles = scenario.settings.world().layout_piles.fixed; piles != 0)
    line += "; adding " + counted(piles, "pile", "piles") + " for each nest";
  return line;
}

}  // namespace formicary
