// The terrain on the device, and what is worked out from it: its clearances and its hash.
#pragma once

#include <functional>
#include <vector>

#include "sim/engine.hpp"

namespace formicary {

void write_terrain(Engine& engine, const Terrain& terrain);
/// After the whole terrain buffer has been written.
void take_in_terrain(Engine& engine);

/// Runs a change to the ground of `tiles`. `around` are those whose clearances it can alter.
void edit_terrain(Engine& engine, const std::vector<TilePlace>& tiles,
                  const std::vector<TilePlace>& around, const std::function<void()>& change);

Terrain read_terrain(Engine& engine);
int ground_at(Engine& engine, int x, int y);

}  // namespace formicary
