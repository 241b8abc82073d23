// The light that scent and crowds give off.
#pragma once

#include "viewer/render/render_context.hpp"
#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

/// A colour to add; then a half, or more for attack scent, or less for keep-out.
std::vector<Rgba> glow_texels(const RenderContext& render, const Grid& grid);

/// Changes whenever that would.
std::vector<std::uint64_t> glow_inputs(const RenderContext& render);

}  // namespace formicary::viewer
