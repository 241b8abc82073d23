// A world as it is drawn, with no interface, and what must be asked of the server for that.
#pragma once

#include "common/png.hpp"
#include "viewer/render/ground.hpp"
#include "viewer/render/sprites.hpp"

namespace formicary::viewer {

constexpr double animation_period_seconds = 800;  // a whole number of every animation's turns

/// These take a while to make, so they outlast a world.
struct Renderers {
  GroundRenderer ground;
  Sprites sprites;
};

/// Makes a surface of so many pixels ready to be drawn on.
void clear_surface(int width, int height);
RgbImage read_surface(int width, int height);

/// With its area and its layers.
v1::View view_for(const RenderContext& render);
void draw_scene(RenderContext& render, Renderers& renderers);

}  // namespace formicary::viewer
