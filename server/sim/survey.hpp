// Keeping each colony's Sight up to date.
#pragma once

#include <functional>
#include <vector>

#include "sim/engine.hpp"

namespace formicary {

/// Has ants and nests raise the sight layer, and each colony see within `sight.distance` of its own
/// and its team's.
void survey(Engine& engine);

/// Runs a change to the ground of some tiles. Colonies that do not see it remember what was there.
void change_ground(Engine& engine, const std::vector<TilePlace>& tiles,
                   const std::function<void()>& change);

}  // namespace formicary
