// Painting and erasing scent, once or as a standing route.
#pragma once

#include "sim/checks.hpp"

namespace formicary {

/// The arguments that every brush kernel takes.
Engine::Extras brush_for(Engine& engine, const StrokePlan& stroke,
                         const std::vector<TilePlace>& tiles);

/// One of the kernels' LAYER_* constants. Throws InputError unless it can be painted.
int paintable_layer(const std::string& name);

void paint(Engine& engine, const v1::Paint& command, v1::Outcome& outcome);
void drop_route(Engine& engine, const v1::DropRoute& command);

/// Paints the routes whose turn it is, if their colonies can pay.
void tend_routes(Engine& engine);

}  // namespace formicary
