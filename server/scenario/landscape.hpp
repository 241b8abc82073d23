// A scenario laid out: its terrain, with every nest and pile in its place.
#pragma once

#include <vector>

#include "scenario/scenario.hpp"
#include "scenario/terrain.hpp"

namespace formicary {

/// In cells.
struct PrizePlace {
  double x = 0;
  double y = 0;
};

struct Landscape {
  Terrain terrain;
  std::vector<ColonyPlan> colonies;
  std::vector<PilePlan> piles;
  /// In a match whose prizes move: each group is places where they ripen together.
  std::vector<std::vector<PrizePlace>> prize_groups;
};

/// Adds the colonies and piles that the `layout.*` parameters ask for to those that are listed.
/// Throws InputError if something listed is outside the world or in a wall.
Landscape lay_out(const Scenario& scenario);

}  // namespace formicary
