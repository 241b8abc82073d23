// Draws terrain, plants, scent, crowds and fog, in one pass over the window.
#pragma once

#include "viewer/render/render_context.hpp"
#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

class GroundRenderer {
 public:
  GroundRenderer();

  /// For another mirror, whose versions say nothing of what the textures hold.
  void forget();
  /// Also gives the camera the relief.
  void draw(RenderContext& render);

 private:
  void refresh_land(const RenderContext& render);
  void refresh_cover(const RenderContext& render);

  // A renderer on the CPU pays for every line of a shader, so there is one without the details.
  Shader far_shader_{"ground"};
  Shader near_shader_{"ground", "#define NEAR"};
  VertexArray layout_;
  VertexBuffer corners_;
  VertexBuffer triangles_;
  GLsizei index_count_ = 0;
  Texture grain_;
  Texture detail_;
  ViewTexture land_;
  ViewTexture cover_;
  ViewTexture glow_;

  // Fog lifts and falls gradually.
  std::vector<Rgba> cover_wanted_;
  std::vector<Rgba> cover_shown_;
  float cover_seconds_ = 0;
};

}  // namespace formicary::viewer
