#include "viewer/window.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <utility>

#include "viewer/panels/widgets.hpp"
#include "viewer/render/scene.hpp"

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
  clear_surface(surface_.width, surface_.height);
}

void Window::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

RgbImage Window::screenshot() const { return read_surface(surface_.width, surface_.height); }

}  // namespace formicary::viewer
