#include "scenario/walks.hpp"

#include <algorithm>
#include <deque>
#include <limits>

#include "common/units.hpp"

namespace formicary {
namespace {

constexpr int unfairness_weight = 16;  // against the length of the walk
constexpr int places_apart_cells = 32;
constexpr int slack_cells = 64;  // a later place may cost twice the best, and this much more

/// For each cell: the longest walk to it, plus the weight of how much shorter the shortest is.
std::vector<std::int64_t> costs_of(const Landscape& land, std::int64_t unreachable) {
  const std::size_t cells = land.terrain.ground.size();
  std::vector<int> shortest(cells, std::numeric_limits<int>::max());
  std::vector<int> longest(cells);
  for (const ColonyPlan& colony : land.colonies) {
    const std::vector<int> walks = walks_from(land.terrain, colony);
    for (std::size_t cell = 0; cell < cells; cell++) {
      shortest[cell] = std::min(shortest[cell], walks[cell]);
      longest[cell] = std::max(longest[cell], walks[cell]);
    }
  }
  std::vector<std::int64_t> costs(cells, unreachable);
  for (std::size_t cell = 0; cell < cells; cell++) {
    if (shortest[cell] >= 0)
      costs[cell] =
          longest[cell] + std::int64_t{longest[cell] - shortest[cell]} * unfairness_weight;
  }
  return costs;
}

}  // namespace

std::vector<int> walks_from(const Terrain& terrain, const ColonyPlan& colony) {
  std::vector<int> walks(terrain.ground.size(), -1);
  std::deque<TilePlace> pending;
  const auto reach = [&](int x, int y, int steps) {
    if (!terrain.is_open(x, y)) return;
    const TilePlace cell{wrap(x, terrain.extent.width), wrap(y, terrain.extent.height)};
    int& walk = walks[terrain.index(cell.x, cell.y)];
    if (walk >= 0) return;
    walk = steps;
    pending.push_back(cell);
  };
  for (const NestPlan& nest : colony.nests)
    reach(static_cast<int>(nest.x), static_cast<int>(nest.y), 0);
  for (; !pending.empty(); pending.pop_front()) {
    const auto [x, y] = pending.front();
    for (const auto& [dx, dy] : {TilePlace{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
      reach(x + dx, y + dy, walks[terrain.index(x, y)] + 1);
  }
  return walks;
}

std::vector<PrizePlace> fair_places(const Landscape& land, int count) {
  constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();
  const Extent& extent = land.terrain.extent;
  std::vector<std::int64_t> costs = costs_of(land, never);
  std::vector<PrizePlace> places;
  for (std::int64_t dearest = never - 1; std::ssize(places) < count;) {
    const auto best = std::ranges::min_element(costs);
    if (*best > dearest) break;
    if (places.empty()) dearest = 2 * *best + slack_cells;
    const auto cell = static_cast<int>(best - costs.begin());
    const TilePlace place{cell % extent.width, cell / extent.width};
    places.push_back({place.x + 0.5, place.y + 0.5});
    for (int y = place.y - places_apart_cells; y <= place.y + places_apart_cells; y++) {
      for (int x = place.x - places_apart_cells; x <= place.x + places_apart_cells; x++) {
        if (land.terrain.is_open(x, y))
          costs[land.terrain.index(wrap(x, extent.width), wrap(y, extent.height))] = never;
      }
    }
  }
  return places;
}

}  // namespace formicary
