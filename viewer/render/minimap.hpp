// A small picture of the whole world, from a view's overview.
#pragma once

#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

class Minimap {
 public:
  /// Returns its texture, which covers `grid()`.
  GLuint refresh(const Mirror& mirror, bool is_fogged);
  const Grid& grid() const { return grid_; }

 private:
  Texture texture_;
  Grid grid_;
  std::uint64_t turn_ = 0;
};

}  // namespace formicary::viewer
