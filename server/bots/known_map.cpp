#include "bots/known_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <queue>

#include "common/limits.hpp"

namespace formicary::bots {
namespace {

// Paths are sought in a grid that is centred on their start.
constexpr float square_cells = 3;
constexpr int grid_reach = 150;
constexpr int grid_side = 2 * grid_reach + 1;
constexpr int straight_cost = 5;
constexpr int diagonal_cost = 7;
constexpr float clearance_cells = 1.5;  // that a path keeps from walls

float length_of(Spot vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }

int index_of(TilePlace square) {
  return (square.y + grid_reach) * grid_side + square.x + grid_reach;
}

int least_cost(TilePlace from, TilePlace to) {
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  return straight_cost * std::max(across, down) +
         (diagonal_cost - straight_cost) * std::min(across, down);
}

/// A*. Returns the squares from the goal back to the start, or none.
template <typename IsOpen>
std::vector<TilePlace> search(TilePlace goal, const IsOpen& is_open) {
  const auto is_in_grid = [](TilePlace square) {
    return std::max(std::abs(square.x), std::abs(square.y)) <= grid_reach;
  };
  if (!is_in_grid(goal)) return {};
  std::vector<std::optional<TilePlace>> came_from(std::size_t{grid_side} * grid_side);
  using Step = std::tuple<int, int, TilePlace, TilePlace>;  // the estimate, less the cost, to, from
  std::priority_queue<Step, std::vector<Step>, std::greater<>> pending;
  for (pending.emplace(); !pending.empty() && !came_from[index_of(goal)];) {
    const auto [estimate, less_cost, square, before] = pending.top();
    pending.pop();
    if (came_from[index_of(square)]) continue;
    came_from[index_of(square)] = before;
    for (int direction = 0; direction < 9; direction++) {
      const TilePlace next{square.x + direction % 3 - 1, square.y + direction / 3 - 1};
      if (!is_in_grid(next) || came_from[index_of(next)] || (next != goal && !is_open(next)))
        continue;
      const int cost = least_cost(square, next) - less_cost;
      pending.emplace(cost + least_cost(next, goal), -cost, next, square);
    }
  }
  if (!came_from[index_of(goal)]) return {};
  std::vector<TilePlace> squares = {goal};
  while (squares.back() != TilePlace{})
    squares.push_back(came_from[index_of(squares.back())].value_or(TilePlace{}));
  return squares;
}

}  // namespace

void KnownMap::note(const Landmark& landmark) {
  std::erase_if(landmarks_,
                [&](const Landmark& known) { return distance(known.place, landmark.place) < 1; });
  landmarks_.push_back(landmark);
}

Landmark KnownMap::landmark_of(const v1::Prize& prize) const {
  const double richness = prize.last_tick() == 0 ? 1 : mirror_.parameter("match.prize_richness");
  return {spot_of(prize.place()),
          prize.energy(),
          0,
          1,
          prize.last_tick(),
          richness == 0 ? 1 : static_cast<float>(richness)};
}

void KnownMap::note_the_match() {
  const v1::Statistics& statistics = mirror_.statistics();
  for (const v1::Colony& colony : statistics.colonies()) {
    if (!updated_at_ && colony.player().has_start() &&
        colony.number() != mirror_.household().colony())
      note({spot_of(colony.player().start()), 0, static_cast<int>(colony.number())});
  }
  for (const v1::Prize& prize : statistics.game().prizes()) {
    if (prize.first_tick() <= mirror_.tick() && (!updated_at_ || prize.first_tick() > *updated_at_))
      note(landmark_of(prize));
  }
}

void KnownMap::update() {
  note_the_match();
  updated_at_ = mirror_.tick();
  std::erase_if(landmarks_, [&](const Landmark& known) {
    return sees(known.place) || (known.last_tick != 0 && known.last_tick <= mirror_.tick());
  });
  for (const auto& [handle, site] : mirror_.sites()) {
    if (site.kind() == v1::Site::KIND_CARCASS || site.colony() == mirror_.household().colony())
      continue;
    Landmark seen{spot_of(site.place()),
                  site.energy(),
                  static_cast<int>(site.colony()),
                  site.condition(),
                  0,
                  site.has_richness() ? site.richness() : 1,
                  site.regrows()};
    for (const v1::Prize& prize : mirror_.statistics().game().prizes()) {
      if (seen.colony == 0 && prize.first_tick() <= mirror_.tick() &&
          distance(seen.place, spot_of(prize.place())) < 1)
        seen.last_tick = prize.last_tick();
    }
    note(seen);
  }
}

Spot KnownMap::offset(Spot from, Spot to) const {
  const Extent& world = mirror_.extent();
  const auto shorter = [&](float gap, int size) {
    return world.wraps ? std::remainder(gap, static_cast<float>(size)) : gap;
  };
  return {shorter(to.x - from.x, world.width), shorter(to.y - from.y, world.height)};
}

float KnownMap::distance(Spot from, Spot to) const { return length_of(offset(from, to)); }

Spot KnownMap::inside(Spot place) const {
  const auto within = [&](float value, int cells) {
    const auto size = static_cast<float>(cells);
    return std::clamp(mirror_.extent().wraps ? value - size * std::floor(value / size) : value,
                      0.0F, size - 0.5F);
  };
  return {within(place.x, mirror_.extent().width), within(place.y, mirror_.extent().height)};
}

int KnownMap::sample(int layer, Spot place) const {
  const Spot cell = inside(place);
  return mirror_.sample(layer, 0, static_cast<int>(cell.x), static_cast<int>(cell.y));
}

bool KnownMap::is_open(Spot place) const {
  if (distance(place, inside(place)) > 1) return false;
  constexpr std::array<Spot, 4> corners = {{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  return std::ranges::all_of(corners, [&](Spot corner) {
    return sample(terrain_, {place.x + corner.x * clearance_cells,
                             place.y + corner.y * clearance_cells}) < v1::GROUND_ROCK;
  });
}

bool KnownMap::has_room_for_a_nest(Spot place) const {
  const auto radius = static_cast<int>(std::ceil(mirror_.parameter("nest.radius")));
  for (int y = -radius; y <= radius; y++) {
    for (int x = -radius; x <= radius; x++) {
      if (!is_open({place.x + static_cast<float>(x), place.y + static_cast<float>(y)}))
        return false;
    }
  }
  return std::ranges::none_of(landmarks_, [&](const Landmark& nest) {
    return nest.colony != 0 && distance(nest.place, place) < 3 * static_cast<float>(radius);
  });
}

bool KnownMap::is_clear(Spot from, Spot to) const {
  const Spot way{to.x - from.x, to.y - from.y};
  const int steps = static_cast<int>(length_of(way) / square_cells);
  for (int step = 1; step < steps; step++) {
    const float part = static_cast<float>(step) / static_cast<float>(steps);
    if (!is_open({from.x + way.x * part, from.y + way.y * part})) return false;
  }
  return true;
}

std::vector<Spot> KnownMap::path(Spot from, Spot to) const {
  const Spot way = offset(from, to);
  const Spot end{from.x + way.x, from.y + way.y};
  if (is_clear(from, end) && length_of(way) < limits::stroke_length_cells) return {from, end};
  const auto middle_of = [&](TilePlace square) {
    return Spot{from.x + static_cast<float>(square.x) * square_cells,
                from.y + static_cast<float>(square.y) * square_cells};
  };
  const std::vector<TilePlace> squares =
      search({static_cast<int>(std::lround(way.x / square_cells)),
              static_cast<int>(std::lround(way.y / square_cells))},
             [&](TilePlace square) { return is_open(middle_of(square)); });
  if (squares.empty()) return {};
  std::vector<Spot> corners = {from};
  for (std::size_t index = squares.size() - 1; index > 0; index--) {
    if (!is_clear(corners.back(), middle_of(squares[index - 1])))
      corners.push_back(middle_of(squares[index]));
  }
  corners.push_back(end);
  return std::ssize(corners) <= limits::route_points ? corners : std::vector<Spot>{};
}

}  // namespace formicary::bots
