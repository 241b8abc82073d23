// Which sprites stand for sites, creatures, deaths and the direction of scent.
#pragma once

#include "viewer/render/sprites.hpp"

namespace formicary::viewer {

void add_bodies(const RenderContext& render, Sprites& sprites);
/// Only close up.
void add_scent_arrows(const RenderContext& render, Sprites& sprites);

}  // namespace formicary::viewer
