#include "viewer/window.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <algorithm>

#include "viewer/panels/widgets.hpp"
#include "viewer/render/gl.hpp"

namespace formicary::viewer {

void Window::begin_frame(float scale) {
  surface_ = prepare_frame();
  ImGui_ImplOpenGL3_NewFrame();
  // It changes when the window is resized, or moved to another screen.
  const Style style = style_for(vec_of(ImGui::GetIO().DisplaySize), scale * surface_.scale,
                                surface_.pixels_per_point);
  if (std::exchange(style_, style) != style || fonts_.is_stale()) {
    set_style(style, fonts_);
    // Not all of its objects: ImGui 1.86 would take its new buffers to be as large as the old.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui::NewFrame();
  glViewport(0, 0, surface_.width, surface_.height);
  glClearColor(0.035F, 0.042F, 0.055F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void Window::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

RgbImage Window::screenshot() const {
  RgbImage image{.width = surface_.width, .height = surface_.height};
  // OpenGL ES reads no format without alpha.
  std::vector<std::uint8_t> read(std::size_t{4} * image.width * image.height);
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, read.data());
  for (int row = image.height - 1; row >= 0; row--) {
    for (int column = 0; column < image.width; column++)
      std::copy_n(&read[std::size_t{4} * (row * image.width + column)], 3,
                  std::back_inserter(image.pixels));
  }
  return image;
}

}  // namespace formicary::viewer
