// What the parts of a computer player work from in one turn, and the commands that they give.
#pragma once

#include <algorithm>

#include "bots/intelligence.hpp"
#include "bots/style.hpp"

namespace formicary::bots {

constexpr float same_place_cells = 4;
constexpr float farthest_food_cells = 260;

struct Turn {
  const Mirror& mirror;
  const v1::Household& home;  // which has a nest
  const v1::Colony& colony;
  const Style& style;
  const KnownMap& map;
  const Intelligence& rivals;
  float spare = 0;  // energy, less what this turn has spent
  std::vector<v1::Command> commands;

  /// A count of ants, from a multiple of those that a colony starts with.
  float ants_in(float size) const {
    return size * static_cast<float>(std::max(1.0, mirror.parameter("nest.ants")));
  }
  float ants() const { return static_cast<float>(colony.ants()); }
  float ants_like(std::string_view like) const {
    const int caste = caste_like(mirror, like);
    return caste == 0 || caste >= colony.castes_size()
               ? 0
               : static_cast<float>(colony.castes(caste).value());
  }
  /// In a world with no soldiers, some of the workers count as such.
  float soldiers() const {
    return caste_like(mirror, "soldier") == 0 ? ants() / 4 : ants_like("soldier");
  }
  Spot nest_nearest(Spot place) const {
    return spot_of(std::ranges::min_element(home.nests(), {}, [&](const v1::Nest& nest) {
                     return map.distance(place, spot_of(nest.place()));
                   })->place());
  }
  float distance_from_home(Spot place) const { return map.distance(nest_nearest(place), place); }
};

inline void set_point(v1::Point& point, Spot spot) {
  point.set_x(spot.x);
  point.set_y(spot.y);
}

}  // namespace formicary::bots
