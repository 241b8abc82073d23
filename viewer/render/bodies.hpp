// Draws sites and creatures, with one call for each kind.
#pragma once

#include <array>
#include <memory>

#include "common/mirror.hpp"
#include "viewer/motion.hpp"
#include "viewer/render/gl.hpp"

namespace formicary::viewer {

class BodyRenderer {
 public:
  static constexpr std::size_t kinds = 7;

  BodyRenderer();

  void draw(const Mirror& mirror, const Motion& motion, const Camera& camera,
            float pixels_per_point);

 private:
  std::array<std::unique_ptr<Shader>, kinds> shaders_;
  VertexArray layout_;
  VertexBuffer instances_;
};

}  // namespace formicary::viewer
