// A picture of a whole world, drawn without a window.
#pragma once

#include "common/png.hpp"
#include "game/game.hpp"

namespace formicary {

/// Terrain, plants, trails, sites and creatures, at a scale that makes it 1,024 to 2,048 pixels
/// long.
RgbImage render_world(Game& game);

}  // namespace formicary
