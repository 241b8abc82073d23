// A picture of a whole world, drawn without a window.
#pragma once

#include "common/png.hpp"
#include "sim/simulation.hpp"

namespace formicary {

/// Terrain, plants, trails, sites and creatures, at a scale that makes it 1,024 to 2,048 pixels
/// long.
RgbImage portrait_of(Simulation& simulation);

}  // namespace formicary
