// Only IEEE's exact operations are used here, so that an arena is the same on every machine.
#include "scenario/arena.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/units.hpp"
#include "kernels/base/layout.h"
#include "scenario/walks.hpp"

namespace formicary {
namespace {

// Shares of the island's radius.
constexpr double nest_ring = 0.64;
constexpr double home_ring = 0.88;
constexpr double flank_ring = 0.76;
constexpr double flank_turn = 0.31;  // as a share of the turn from one seat to the next

constexpr double stock_seconds = 90;  // of regrowth that a full pile holds
constexpr double lane_half_width = 9;

struct Spot {
  double x = 0;
  double y = 0;
};

/// In turns, from a seat and from the middle of the island.
struct Polar {
  double turns = 0;
  double cells = 0;
};

/// Where each seat's slice has a place for a prize, as shares of the turn from one seat to the next
/// and of the island's radius: in the middle, on the border with a neighbour, and on either side.
constexpr std::array<Polar, limits::prize_groups> prize_places = {
    {{0, 0}, {0.5, 0.42}, {0.5, 0.8}, {0.3, 0.42}, {-0.3, 0.42}}};

double sine(double turns) {
  const double angle = (turns - std::floor(turns + 0.5)) * 2 * std::numbers::pi;
  double sum = 0;
  double term = angle;
  for (int power = 1; power < 20; power += 2) {
    sum += term;
    term *= -angle * angle / ((power + 1) * (power + 2));
  }
  return sum;
}

double distance_between(Spot first, Spot second) {
  const Spot gap{second.x - first.x, second.y - first.y};
  return std::sqrt(gap.x * gap.x + gap.y * gap.y);
}

double distance_to_line(Spot spot, Spot from, Spot to) {
  const Spot along{to.x - from.x, to.y - from.y};
  const double part = std::clamp(((spot.x - from.x) * along.x + (spot.y - from.y) * along.y) /
                                     (along.x * along.x + along.y * along.y),
                                 0.0, 1.0);
  return distance_between(spot, {from.x + along.x * part, from.y + along.y * part});
}

PilePlan pile_at(Spot spot, double radius, double regrowth) {
  return {"the arena",
          spot.x,
          spot.y,
          radius,
          std::clamp(regrowth * stock_seconds, 1.0, limits::site_energy),
          regrowth};
}

PilePlan prize_at(const Settings& settings, Spot spot) {
  return pile_at(spot, prize_radius,
                 settings.world().match_prize_food.number * settings.world().match_seats.fixed);
}

double radius_of_island(const Extent& extent) {
  return std::min(extent.width, extent.height) / 2.0 - 2;
}

/// Its turns count from the east.
Spot spot_on_island(const Extent& extent, Polar polar) {
  return {extent.width / 2.0 + sine(polar.turns + 0.25) * polar.cells,
          extent.height / 2.0 + sine(polar.turns) * polar.cells};
}

class Island {
 public:
  Island(const Settings& settings, std::uint64_t seed)
      : settings_(settings),
        seed_(seed),
        extent_(extent_of(settings)),
        seats_(settings.world().match_seats.fixed),
        radius_(radius_of_island(extent_)),
        first_seat_(luck(0, 1)),
        flank_{flank_turn / seats_, flank_ring * radius_},
        do_prizes_move_(settings.world().match_prize_moves.fixed != 0) {}

  Landscape make() {
    Landscape land{make_ground()};
    const double food_radius = settings_.world().food_radius.number;
    for (int seat = 0; seat < seats_; seat++) {
      const Spot nest = place({0, nest_ring * radius_}, seat);
      land.colonies.push_back(default_colony(land.colonies));
      land.colonies.back().nests = {{"the arena", nest.x, nest.y}};
      land.piles.push_back(pile_at(place({0, home_ring * radius_}, seat), food_radius,
                                   settings_.world().match_home_food.number));
      for (const int side : {-1, 1}) {
        land.piles.push_back(pile_at(place({side * flank_.turns, flank_.cells}, seat), food_radius,
                                     settings_.world().match_flank_food.number));
      }
    }
    if (do_prizes_move_) {
      add_prize_groups(land);
    } else {
      land.piles.push_back(prize_at(settings_, place({})));
    }
    return land;
  }

 private:
  using Field = std::vector<float>;

  double luck(double low, double high) {
    return low + (high - low) * static_cast<double>(hash_pair(seed_, draws_++) >> 40U) / (1 << 24);
  }

  Spot place(Polar polar, int seat = 0) const {
    const double turns = first_seat_ + polar.turns + static_cast<double>(seat) / seats_;
    return spot_on_island(extent_, {turns, polar.cells});
  }

  Polar anywhere() { return {luck(0, 0.5 / seats_), radius_ * std::sqrt(luck(0.02, 1.1))}; }

  Polar in_slice(Polar shares) const { return {shares.turns / seats_, shares.cells * radius_}; }

  /// Leaves out a group that lakes and ridges have cut off, or that would lie on a nest.
  void add_prize_groups(Landscape& land) const {
    const std::vector<int> walks = walks_from(land.terrain, land.colonies.front());
    const Spot nest = place({0, nest_ring * radius_});
    for (const Polar shares : prize_places) {
      std::vector<PrizePlace> group;
      bool is_fit = true;
      for (int seat = 0; seat < (shares.cells == 0 ? 1 : seats_); seat++) {
        const auto [x, y] = place(in_slice(shares), seat);
        group.push_back({x, y});
        is_fit = is_fit &&
                 walks[land.terrain.index(static_cast<int>(x), static_cast<int>(y))] >= 0 &&
                 distance_between({x, y}, nest) > 2 * prize_radius;
      }
      if (is_fit || shares.cells == 0) land.prize_groups.push_back(group);
    }
  }

  double gap_to_prizes(Polar polar) const {
    double gap = radius_;
    for (const Polar shares : prize_places)
      gap = std::min(gap, distance_between(place(polar), place(in_slice(shares))));
    return gap;
  }

  /// From the ways that a seat's ants must be able to walk.
  double gap_to_lanes(Polar polar) const {
    const Spot nest = place({0, nest_ring * radius_});
    return std::min({do_prizes_move_ ? gap_to_prizes(polar) : radius_,
                     distance_to_line(place(polar), place({}), place({0, home_ring * radius_})),
                     distance_to_line(place(polar), nest, place(flank_)),
                     distance_to_line(place(polar), place({}), nest) - prize_radius / 2});
  }

  /// Adds a smooth mound on both sides of every seat.
  void stamp(Field& field, Polar polar, double reach, double lift) const {
    for (int copy = 0; copy < 2 * seats_; copy++) {
      const Spot middle =
          place({copy % 2 == 0 ? polar.turns : -polar.turns, polar.cells}, copy / 2);
      const int right = std::min(extent_.width - 1, static_cast<int>(middle.x + reach));
      const int bottom = std::min(extent_.height - 1, static_cast<int>(middle.y + reach));
      for (int y = std::max(0, static_cast<int>(middle.y - reach)); y <= bottom; y++) {
        for (int x = std::max(0, static_cast<int>(middle.x - reach)); x <= right; x++) {
          const Spot gap{x + 0.5 - middle.x, y + 0.5 - middle.y};
          const double depth = std::max(0.0, 1 - (gap.x * gap.x + gap.y * gap.y) / (reach * reach));
          field[y * extent_.width + x] += static_cast<float>(lift * depth * depth);
        }
      }
    }
  }

  Terrain make_ground() {
    constexpr double beach_slope = 7;  // of height, for each cell
    constexpr double rolling = 40;     // the most that hills and hollows add or take
    const std::size_t cells = static_cast<std::size_t>(extent_.width) * extent_.height;
    Field hills(cells);
    Field obstacles(cells);
    Field reefs(cells);
    for (int count = 0; count < 48 / seats_; count++) {
      const Polar polar = anywhere();
      const double reach = radius_ * luck(0.1, 0.35);
      stamp(hills, polar, reach, luck(-26, 26));
    }
    for (int count = 0; count < 30 / seats_; count++) {
      // A chain of mounds: a lake, a ridge or a reef.
      Polar polar = anywhere();
      for (int link = 0; link < 5; link++) {
        const double reach =
            std::min(radius_ * luck(0.05, 0.12), gap_to_lanes(polar) - lane_half_width);
        if (reach < 4) break;
        stamp(count % 3 == 2 ? reefs : obstacles, polar, reach * 1.2, count % 3 == 1 ? 125 : -75);
        polar.turns += luck(-reach, reach) / (2 * std::numbers::pi * polar.cells);
        polar.cells = std::max(polar.cells + luck(-reach, reach), reach);
        polar.turns = std::clamp(polar.turns, 0.0, 0.5 / seats_);
      }
    }
    Terrain terrain{extent_, std::vector<std::uint8_t>(cells), std::vector<std::uint8_t>(cells)};
    for (std::size_t cell = 0; cell < cells; cell++) {
      const std::size_t row = cell / extent_.width;
      const Spot out{static_cast<double>(cell % extent_.width) + 0.5 - extent_.width / 2.0,
                     static_cast<double>(row) + 0.5 - extent_.height / 2.0};
      const double hill = std::clamp<double>(hills[cell], -rolling, rolling);
      const double inland =
          radius_ * (0.98 + hill / rolling * 0.02) - std::sqrt(out.x * out.x + out.y * out.y);
      const double height = std::clamp(std::min(int{HEIGHT_PLAIN} + hill + obstacles[cell],
                                                int{HEIGHT_SHORE} + inland * beach_slope),
                                       16.0, 255.0);
      terrain.heights[cell] = static_cast<std::uint8_t>(height);
      const int land = reefs[cell] < -30 ? GROUND_REEF : GROUND_SOIL;
      terrain.ground[cell] = static_cast<std::uint8_t>(
          terrain.heights[cell] < HEIGHT_SHORE
              ? GROUND_WATER
              : (terrain.heights[cell] >= HEIGHT_RIDGE ? int{GROUND_ROCK} : land));
    }
    fill_pockets(terrain);
    return terrain;
  }

  const Settings& settings_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
  Extent extent_;
  int seats_;
  double radius_;
  double first_seat_;  // turns
  Polar flank_;
  bool do_prizes_move_;
};

}  // namespace

Landscape generate_arena(const Settings& settings, std::uint64_t seed) {
  return Island(settings, seed).make();
}

std::vector<PrizePlace> places_in_every_slice(const Settings& settings, double turns, double out) {
  const Extent extent = extent_of(settings);
  const int seats = settings.world().match_seats.fixed;
  std::vector<PrizePlace> places;
  for (int seat = 0; seat < seats; seat++) {
    const auto [x, y] = spot_on_island(
        extent, {turns + static_cast<double>(seat) / seats, out * radius_of_island(extent)});
    places.push_back({x, y});
  }
  return places;
}

void add_prizes(const Settings& settings, Landscape& land) {
  const bool do_they_move = settings.world().match_prize_moves.fixed != 0;
  const std::vector<PrizePlace> places = fair_places(land, do_they_move ? limits::prize_groups : 1);
  if (places.empty())
    throw InputError("a match needs a place that every seat can walk to, and has none");
  for (const PrizePlace place : places) {
    if (do_they_move) {
      land.prize_groups.push_back({place});
    } else {
      land.piles.push_back(prize_at(settings, {place.x, place.y}));
    }
  }
}

}  // namespace formicary
