// How far colonies have to walk, and the places that are fair to all of them.
#pragma once

#include <vector>

#include "scenario/landscape.hpp"

namespace formicary {

/// Steps along the axes from a colony's nearest nest to each cell; -1 where there is no way.
std::vector<int> walks_from(const Terrain& terrain, const ColonyPlan& colony);

/// Up to `count` places, well apart, to which the colonies' walks are most nearly equal, and short.
/// The best comes first. There are none if no place can be reached by all.
std::vector<PrizePlace> fair_places(const Landscape& land, int count);

}  // namespace formicary
