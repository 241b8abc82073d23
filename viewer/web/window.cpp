#include "viewer/window.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <emscripten/emscripten.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "viewer/render/gl.hpp"
#include "viewer/web/browser.hpp"
#include "viewer/web/input.hpp"

namespace formicary::viewer {
namespace {

constexpr const char* canvas = "canvas";  // a selector

}  // namespace

struct Window::Platform {
  Input input;
  double last_frame_ms = emscripten_get_now();
};

Window::Window() {
  EmscriptenWebGLContextAttributes wanted;
  emscripten_webgl_init_context_attributes(&wanted);
  wanted.majorVersion = 2;
  wanted.alpha = wanted.depth = wanted.antialias = false;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(canvas, &wanted);
  if (context <= 0) {
    throw std::runtime_error(
        "Formicary needs WebGL 2, which this browser lacks or has turned off. Turn on graphics "
        "acceleration in its settings, or try another browser");
  }
  emscripten_webgl_make_context_current(context);
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init(glsl_version);
  platform_ = std::make_unique<Platform>();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

bool Window::poll() {
  pressed_keys_ = platform_->input.deliver();
  pinch_ = platform_->input.take_pinch();
  return true;
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): on a desktop they need the window
bool Window::is_hidden() const { return browser_is_hidden(); }
void Window::present() {}  // the browser shows whatever a frame has drawn
// NOLINTEND(readability-convert-member-functions-to-static)

bool Window::is_down(int key) const { return platform_->input.is_down(key); }

Window::Surface Window::prepare_frame() {
  double width = 0;
  double height = 0;
  emscripten_get_element_css_size(canvas, &width, &height);
  const Vec size{std::max(1.0F, static_cast<float>(width)),
                 std::max(1.0F, static_cast<float>(height))};
  const auto density = static_cast<float>(emscripten_get_device_pixel_ratio());
  const Surface surface{static_cast<int>(std::round(size.x * density)),
                        static_cast<int>(std::round(size.y * density)), density};
  if (surface.width != surface_.width || surface.height != surface_.height)
    emscripten_set_canvas_element_size(canvas, surface.width, surface.height);

  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = browser_has_fingers() ? ImGuiConfigFlags_IsTouchScreen : 0;
  browser_offer_to_copy("", 0, 0, 0, 0);
  io.DisplaySize = {size.x, size.y};
  io.DisplayFramebufferScale = {density, density};
  // Browsers blur their clocks, so two frames can seem to come at once.
  const double now_ms = emscripten_get_now();
  io.DeltaTime = static_cast<float>(
      std::max(1.0, now_ms - std::exchange(platform_->last_frame_ms, now_ms)) / 1000);
  return surface;
}

}  // namespace formicary::viewer
