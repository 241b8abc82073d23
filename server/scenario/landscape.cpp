#include "scenario/landscape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <tuple>
#include <utility>

#include "common/error.hpp"
#include "common/units.hpp"
#include "scenario/arena.hpp"
#include "scenario/map_world.hpp"

namespace formicary {
namespace {

using Cell = TilePlace;

template <typename Plan>
void check_place(const Terrain& terrain, const Plan& plan, const char* what) {
  if (plan.x >= terrain.extent.width || plan.y >= terrain.extent.height) {
    throw InputError(fmt::format("{}: the {} at {}, {} is outside the world of {} x {} cells",
                                 plan.origin, what, plan.x, plan.y, terrain.extent.width,
                                 terrain.extent.height));
  }
  if (!terrain.is_open(static_cast<int>(plan.x), static_cast<int>(plan.y))) {
    throw InputError(
        fmt::format("{}: the {} at {}, {} is in rock or water", plan.origin, what, plan.x, plan.y));
  }
}

/// How many cells out, up to `most`, the land around a cell is open in all eight directions.
int clearance(const Terrain& terrain, Cell cell, int most) {
  for (int reach = 0; reach < most; reach++) {
    for (int direction = 0; direction < 9; direction++) {
      if (!terrain.is_open(cell.x + (direction % 3 - 1) * reach,
                           cell.y + (direction / 3 - 1) * reach))
        return reach;
    }
  }
  return most;
}

/// Part `index` of a grid of `count` nearly square parts of an area.
Area grid_part(const Area& area, int count, int index) {
  int columns = 1;
  while (static_cast<std::int64_t>(columns) * columns * area.height <
         static_cast<std::int64_t>(count) * area.width)
    columns++;
  columns = std::min(columns, count);
  const int rows = divide_up(count, columns);
  const int row = index / columns;
  const int in_row = std::min(columns, count - row * columns);
  return {area.left + area.width * (index % columns) / in_row, area.top + area.height * row / rows,
          area.width / in_row, area.height / rows};
}

/// The mainland cell nearest `wanted` that has room around it, or failing that the roomiest.
Cell find_nest_site(const Terrain& terrain, const std::vector<bool>& mainland, Cell wanted,
                    int room, const std::string& origin) {
  constexpr int settle_for_less_after = 64;  // cells of searching
  const Extent& extent = terrain.extent;
  Cell best;
  int best_room = 0;
  for (int ring = 0; ring < std::max(extent.width, extent.height); ring++) {
    if (best_room == room || (best_room > 0 && ring > settle_for_less_after)) break;
    for (int dy = -ring; dy <= ring; dy++) {
      for (int dx = -ring; dx <= ring; dx += std::abs(dy) == ring ? 1 : 2 * ring) {
        const Cell cell{wrap(wanted.x + dx, extent.width), wrap(wanted.y + dy, extent.height)};
        if (!terrain.is_open(wanted.x + dx, wanted.y + dy) ||
            !mainland[terrain.index(cell.x, cell.y)])
          continue;
        if (const int found = clearance(terrain, cell, room); found > best_room) {
          best = cell;
          best_room = found;
        }
      }
    }
  }
  if (best_room == 0)
    throw NoRoomForNest(origin +
                        ": there is no open ground left to put a nest on; lower layout.colonies, "
                        "or make the world or map.scale larger");
  return best;
}

void place_colonies(const Scenario& scenario, Landscape& land) {
  const int colonies = scenario.settings.world().layout_colonies.fixed;
  if (colonies == 0) return;
  const int nests = scenario.settings.world().layout_nests.fixed;
  const int room = 3 * static_cast<int>(scenario.settings.world().nest_radius.number);
  std::vector<bool> mainland = mainland_of(land.terrain);
  const Extent& extent = land.terrain.extent;
  const auto keep_clear = [&](const NestPlan& nest) {
    for (int y = static_cast<int>(nest.y) - room; y <= static_cast<int>(nest.y) + room; y++) {
      for (int x = static_cast<int>(nest.x) - room; x <= static_cast<int>(nest.x) + room; x++) {
        if (land.terrain.is_open(x, y))
          mainland[land.terrain.index(wrap(x, extent.width), wrap(y, extent.height))] = false;
      }
    }
  };
  for (const ColonyPlan& listed : land.colonies) std::ranges::for_each(listed.nests, keep_clear);
  for (int index = 0; index < colonies; index++) {
    const Area territory =
        grid_part({0, 0, land.terrain.extent.width, land.terrain.extent.height}, colonies, index);
    ColonyPlan colony = default_colony(land.colonies);
    for (int nest = 0; nest < nests; nest++) {
      const Area part = grid_part(territory, nests, nest);
      const Cell site = find_nest_site(land.terrain, mainland,
                                       {part.left + part.width / 2, part.top + part.height / 2},
                                       room, scenario.name);
      keep_clear(colony.nests.emplace_back(NestPlan{scenario.name, site.x + 0.5, site.y + 0.5}));
    }
    land.colonies.push_back(colony);
  }
}

/// The cells that are `distance` cells' walk from a start, or the farthest if none is that far.
/// They are given relative to the start.
std::vector<Cell> cells_a_walk_away(const Terrain& terrain, Cell start, int distance) {
  constexpr int straight = 5;
  constexpr int diagonal = 7;
  const int side = 2 * distance + 5;
  // For each cell of a square round the start, the shortest walk so far; 0 where there is a wall.
  constexpr int unknown = -1;
  std::vector<int> walks(static_cast<std::size_t>(side) * side, unknown);
  const auto walk_to = [&](Cell cell) -> int& {
    int& walk = walks[static_cast<std::size_t>(cell.y + side / 2) * side + cell.x + side / 2];
    if (walk == unknown) walk = terrain.is_open(start.x + cell.x, start.y + cell.y) ? INT_MAX : 0;
    return walk;
  };
  // Dial's algorithm: a list for each length of walk. They count from 1, to differ from a wall.
  std::vector<std::vector<Cell>> pending(straight * (distance + 1) + diagonal + 1);
  pending[walk_to({}) = 1].emplace_back();
  std::vector<Cell> farthest;
  int farthest_cells = 0;
  for (int walk = 1; (walk - 1) / straight <= distance; walk++) {
    std::vector<Cell> cells = std::move(pending[walk]);
    std::erase_if(cells, [&](Cell cell) { return walk_to(cell) != walk; });
    if (cells.empty()) continue;
    if (std::exchange(farthest_cells, (walk - 1) / straight) != (walk - 1) / straight)
      farthest.clear();
    farthest.insert(farthest.end(), cells.begin(), cells.end());
    for (const Cell cell : cells) {
      for (int direction = 0; direction < 9; direction++) {
        const Cell next{cell.x + direction % 3 - 1, cell.y + direction / 3 - 1};
        const int longer = walk + (direction % 2 == 0 ? diagonal : straight);
        if (longer < walk_to(next) && walk_to({next.x, cell.y}) != 0)
          pending[walk_to(next) = longer].push_back(next);
      }
    }
  }
  return farthest;
}

/// Every nest gets the same number of piles, the same walk away, on open ground and spread apart.
void place_piles(const Scenario& scenario, const NestPlan& nest, Landscape& land) {
  const Settings& settings = scenario.settings;
  const Extent& extent = land.terrain.extent;
  const Cell start{static_cast<int>(nest.x), static_cast<int>(nest.y)};
  const int distance = std::min(settings.world().layout_pile_distance.fixed,
                                std::max(extent.width, extent.height) / 2);
  const int room = static_cast<int>(settings.world().food_radius.number) + 1;
  struct Candidate {
    Cell cell;
    int clearance = 0;
    std::uint64_t luck = 0;
    int apart = INT_MAX;  // from the nearest pile so far, squared
  };
  const std::uint64_t seed = terrain_seed(scenario.settings, scenario.seed);
  std::vector<Candidate> candidates;
  for (const Cell cell : cells_a_walk_away(land.terrain, start, distance)) {
    const Cell place{start.x + cell.x, start.y + cell.y};
    candidates.push_back(
        {cell, clearance(land.terrain, place, room), hash_pair(hash_pair(seed, place.x), place.y)});
  }
  for (int pile = 0; pile < settings.world().layout_piles.fixed; pile++) {
    const Cell cell =
        std::ranges::max(candidates, {}, [&](const Candidate& one) {
          return std::tuple(one.apart > 4 * room * room, one.clearance, one.apart, one.luck);
        }).cell;
    for (Candidate& other : candidates) {
      const auto [x, y] = other.cell;
      other.apart =
          std::min(other.apart, (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y));
    }
    land.piles.push_back({nest.origin, wrap(start.x + cell.x, extent.width) + 0.5,
                          wrap(start.y + cell.y, extent.height) + 0.5,
                          settings.world().food_radius.number, settings.world().food_energy.number,
                          settings.world().layout_pile_regrowth.number});
  }
}

/// Each is the farthest from any nest or other wild pile, of some open places taken by chance.
void place_wild_piles(const Scenario& scenario, Landscape& land) {
  constexpr int trials = 24;
  const WorldParameters& rules = scenario.settings.world();
  if (rules.layout_wild_piles.fixed == 0) return;
  const Extent& extent = land.terrain.extent;
  const std::vector<bool> mainland = mainland_of(land.terrain);
  const int room = static_cast<int>(rules.food_radius.number) + 1;
  std::vector<Cell> taken;
  for (const ColonyPlan& colony : land.colonies) {
    for (const NestPlan& nest : colony.nests)
      taken.push_back({static_cast<int>(nest.x), static_cast<int>(nest.y)});
  }
  const auto merit = [&](Cell cell) {
    const auto gap = [&](int offset, int size) {
      return extent.wraps ? shorter_way(offset, size) : offset;
    };
    int nearest = INT_MAX;
    for (const Cell other : taken) {
      const int across = gap(other.x - cell.x, extent.width);
      const int down = gap(other.y - cell.y, extent.height);
      nearest = std::min(nearest, across * across + down * down);
    }
    return std::tuple(clearance(land.terrain, cell, room), nearest, cell);
  };
  std::uint64_t luck = terrain_seed(scenario.settings, scenario.seed);
  for (int pile = 0; pile < rules.layout_wild_piles.fixed; pile++) {
    decltype(merit({})) best{};
    for (int trial = 0; trial < trials; trial++) {
      luck = hash_pair(luck, trial);
      const Cell cell{static_cast<int>(luck % extent.width),
                      static_cast<int>((luck >> 32U) % extent.height)};
      if (mainland[land.terrain.index(cell.x, cell.y)]) best = std::max(best, merit(cell));
    }
    const auto [found_room, nearest, cell] = best;
    if (found_room == 0) continue;
    taken.push_back(cell);
    land.piles.push_back({scenario.name, cell.x + 0.5, cell.y + 0.5, rules.food_radius.number,
                          rules.food_energy.number, rules.layout_pile_regrowth.number});
  }
}

}  // namespace

Landscape lay_out(const Scenario& scenario) {
  if (scenario.is_generated_arena())
    return generate_arena(scenario.settings, terrain_seed(scenario.settings, scenario.seed));
  Landscape land{make_terrain(scenario), scenario.colonies, scenario.piles};
  for (const PilePlan& pile : land.piles) check_place(land.terrain, pile, "pile");
  for (const ColonyPlan& colony : land.colonies) {
    for (const NestPlan& nest : colony.nests) check_place(land.terrain, nest, "nest");
  }
  for (int species = 0; species < std::ssize(scenario.settings.species()); species++) {
    if (const auto home = scenario.settings.shared_home(species);
        home && !land.terrain.is_open(home->x, home->y)) {
      throw InputError(
          fmt::format("{}: the home of {} is in rock or water; move it, or lay soil there",
                      scenario.name, scenario.settings.species()[species].name));
    }
  }
  place_colonies(scenario, land);
  for (const ColonyPlan& colony : land.colonies) {
    if (scenario.settings.world().layout_piles.fixed == 0) break;
    for (const NestPlan& nest : colony.nests) place_piles(scenario, nest, land);
  }
  place_wild_piles(scenario, land);
  if (scenario.settings.world().match_seats.fixed != 0) add_prizes(scenario.settings, land);
  return land;
}

}  // namespace formicary
