// The shape of the land in view, and the light that falls on it.
#pragma once

#include "viewer/camera.hpp"
#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

struct Land {
  std::vector<Rgba> texels;  // water 0, soil 1/2, rock 1; reef; height; light
  Relief relief;
};

Land make_land(const Mirror& mirror, const Grid& grid);

}  // namespace formicary::viewer
