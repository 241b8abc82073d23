#include "viewer/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <thread>

#include "viewer/panels/widgets.hpp"
#include "viewer/render/gl.hpp"

namespace formicary::viewer {
namespace {

constexpr int first_width = 1280;
constexpr int first_height = 720;
constexpr double shortest_frame_seconds = 1.0 / 75;  // where swapping does not wait for the screen

[[noreturn]] void fail(const std::string& what) {
  const char* cause = nullptr;
  glfwGetError(&cause);
  const std::string message = what + (cause == nullptr ? "" : std::string(" (") + cause + ")");
  glfwTerminate();
  throw std::runtime_error(message);
}

}  // namespace

void Window::Close::operator()(GLFWwindow* window) const {
  glfwDestroyWindow(window);
  glfwTerminate();
}

Window::Window() {
  if (glfwInit() == GLFW_FALSE)
    fail(
        "cannot open a window: there is no display. Run the viewer on a desktop, and give it the "
        "server's address");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  window_.reset(glfwCreateWindow(first_width, first_height, "Formicary", nullptr, nullptr));
  if (!window_)
    fail(
        "cannot open a window with OpenGL 3.3. Install a graphics driver, or libgl1-mesa-dri to "
        "draw on the CPU");
  glfwMakeContextCurrent(window_.get());
  glfwSwapInterval(1);
  glfwSetWindowUserPointer(window_.get(), this);
  glfwSetKeyCallback(window_.get(), [](GLFWwindow* window, int key, int, int action, int) {
    if (action == GLFW_PRESS && key != GLFW_KEY_UNKNOWN)
      static_cast<Window*>(glfwGetWindowUserPointer(window))->pressed_keys_.push_back(key);
  });

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window_.get(), true);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
}

bool Window::poll() {
  const double wait =
      is_minimised() ? 0.25 : shortest_frame_seconds - (glfwGetTime() - last_frame_seconds_);
  std::this_thread::sleep_for(std::chrono::duration<double>(wait));
  last_frame_seconds_ = glfwGetTime();
  pressed_keys_.clear();
  glfwPollEvents();
  return glfwWindowShouldClose(window_.get()) == GLFW_FALSE;
}

bool Window::is_minimised() const {
  return glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == GLFW_TRUE;
}
bool Window::is_down(int key) const { return glfwGetKey(window_.get(), key) == GLFW_PRESS; }

void Window::begin_frame(float scale) {
  int points = 0;
  int width = 0;
  int height = 0;
  float content_scale = 1;
  glfwGetWindowSize(window_.get(), &points, nullptr);
  glfwGetFramebufferSize(window_.get(), &width, &height);
  glfwGetWindowContentScale(window_.get(), &content_scale, nullptr);
  const float pixels_per_point = std::max(
      1.0F,
      std::round(4 * static_cast<float>(width) / static_cast<float>(std::max(1, points))) / 4);
  // It changes when the window is moved to another screen.
  if (const std::pair style(scale * std::max(1.0F, content_scale / pixels_per_point),
                            pixels_per_point);
      std::exchange(styled_for_, style) != style) {
    set_style(style.first, style.second);
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700
  // These versions only look at which keys are down, and would miss one tapped within a frame.
  for (const int key : tapped_keys_) ImGui::GetIO().KeysDown[key] = is_down(key);
  tapped_keys_ = pressed_keys_;
  for (const int key : tapped_keys_) ImGui::GetIO().KeysDown[key] = true;
#endif
  ImGui::NewFrame();
  glViewport(0, 0, width, height);
  glClearColor(0.035F, 0.042F, 0.055F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it needs the window's contexts
void Window::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

RgbImage Window::screenshot() const {
  RgbImage image;
  glfwGetFramebufferSize(window_.get(), &image.width, &image.height);
  const std::size_t row_bytes = std::size_t{3} * image.width;
  image.pixels.resize(row_bytes * image.height);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  for (int row = 0; row < image.height; row++) {
    glReadPixels(0, image.height - 1 - row, image.width, 1, GL_RGB, GL_UNSIGNED_BYTE,
                 &image.pixels[row * row_bytes]);
  }
  return image;
}

void Window::present() { glfwSwapBuffers(window_.get()); }

}  // namespace formicary::viewer
