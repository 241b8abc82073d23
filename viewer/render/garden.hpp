// The crops that planners pick, and the tracks that they leave.
#pragma once

#include "viewer/render/sprites.hpp"

namespace formicary::viewer {

/// Whether the world has any, so that its layer is worth asking for.
bool has_a_garden(const v1::WorldDescription& world);

void add_garden(const RenderContext& render, Sprites& sprites);

}  // namespace formicary::viewer
