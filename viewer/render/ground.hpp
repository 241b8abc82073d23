// Draws terrain, plants, scent, crowds and darkness, in one pass over the window.
#pragma once

#include "viewer/camera.hpp"
#include "viewer/choices.hpp"
#include "viewer/render/sheet.hpp"

namespace formicary::viewer {

/// For one mirror: its versions say when a sheet must be filled again.
class GroundRenderer {
 public:
  GroundRenderer();

  void draw(const Mirror& mirror, const Camera& camera, const Shown& shown, float pixels_per_point);

  /// The layers that it needs to be sent.
  static std::vector<std::string_view> layers_for(const Shown& shown);

 private:
  void refresh(const Mirror& mirror, const Area& area, const Shown& shown);

  Shader shader_{"ground"};
  VertexArray no_vertices_;
  Texture grain_;
  Sheet land_;
  Sheet cover_;
  Sheet trails_;
  Sheet smells_;
};

/// Uses a shader, and sets the uniforms that common.glsl declares.
void use_with_camera(const Shader& shader, const Camera& camera, float pixels_per_point);

}  // namespace formicary::viewer
