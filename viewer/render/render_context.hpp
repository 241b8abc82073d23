// What every pass of a frame draws from.
#pragma once

#include "client/mirror.hpp"
#include "viewer/camera.hpp"
#include "viewer/motion.hpp"
#include "viewer/render/gl.hpp"
#include "viewer/render/light.hpp"

namespace formicary::viewer {

struct RenderContext {
  const Mirror& mirror;
  const Motion& motion;
  Camera& camera;
  std::vector<const v1::Layer*> scents;  // those that are shown
  bool is_fogged = false;
  float pixels_per_point = 1;
  float seconds = 0;  // on a clock that starts again now and then, for what is animated
  Light light;
  int draw_calls = 0;

  float cells_per_pixel() const { return 1 / (camera.scale() * pixels_per_point); }

  /// Uses a shader, and sets the uniforms that common.glsl declares.
  void use(const Shader& shader) const {
    const Vec half_view = camera.window() * (0.5F / camera.scale());
    shader.use();
    glUniform2f(shader.uniform("centre"), camera.centre().x, camera.centre().y);
    glUniform2f(shader.uniform("half_view"), half_view.x, half_view.y);
    glUniform2f(shader.uniform("tilt"), std::cos(camera.tilt()), std::sin(camera.tilt()));
    glUniform1f(shader.uniform("pixel"), cells_per_pixel());
    glUniform1f(shader.uniform("seconds"), seconds);
    glUniform4f(shader.uniform("sky"), light.darkness, light.snow, light.rain, light.withering);
  }
};

}  // namespace formicary::viewer
