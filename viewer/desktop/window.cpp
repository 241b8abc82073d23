#include "viewer/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <thread>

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

/// In place of the ways in which ImGui takes and gives text, which would lose emoji.
void pass_text_through_fonts(GLFWwindow* window) {
  glfwSetCharCallback(window, [](GLFWwindow*, unsigned letter) {
    if (ImGui::GetIO().UserData == nullptr) return;  // no frame has been drawn
    const std::string text = boost::locale::conv::utf_to_utf<char>(std::u32string(1, letter));
    ImGui::GetIO().AddInputCharactersUTF8(Fonts::current().drawable(text).c_str());
  });
  ImGui::GetIO().GetClipboardTextFn = [](void*) {
    static std::string pasted;  // ImGui only borrows it
    const char* text = glfwGetClipboardString(nullptr);
    pasted = Fonts::current().drawable(text == nullptr ? "" : text);
    return pasted.c_str();
  };
  ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) {
    glfwSetClipboardString(nullptr, Fonts::current().original(text).c_str());
  };
}

}  // namespace

struct Window::Platform {
  GLFWwindow* window = nullptr;
  std::vector<int> tapped_keys;     // those that ImGui was last told of
  bool is_control_clicked = false;  // since the last frame
  double last_frame_seconds = 0;
};

Window::Window() : platform_(std::make_unique<Platform>()) {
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
  platform_->window = glfwCreateWindow(first_width, first_height, "Formicary", nullptr, nullptr);
  if (platform_->window == nullptr)
    fail(
        "cannot open a window with OpenGL 3.3. Install a graphics driver, or libgl1-mesa-dri to "
        "draw on the CPU");
  glfwMakeContextCurrent(platform_->window);
  glfwSwapInterval(1);
  glfwSetWindowUserPointer(platform_->window, this);
  glfwSetKeyCallback(platform_->window, [](GLFWwindow* window, int key, int, int action, int) {
    if (action == GLFW_PRESS && key != GLFW_KEY_UNKNOWN)
      static_cast<Window*>(glfwGetWindowUserPointer(window))->pressed_keys_.push_back(key);
  });
  glfwSetMouseButtonCallback(platform_->window, [](GLFWwindow* window, int, int action, int keys) {
    if (action == GLFW_PRESS && (keys & GLFW_MOD_CONTROL) != 0)
      static_cast<Window*>(glfwGetWindowUserPointer(window))->platform_->is_control_clicked = true;
  });

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(platform_->window, true);
  ImGui_ImplOpenGL3_Init(glsl_version);
  pass_text_through_fonts(platform_->window);
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}

bool Window::poll() {
  const double wait =
      is_hidden() ? 0.25 : shortest_frame_seconds - (glfwGetTime() - platform_->last_frame_seconds);
  std::this_thread::sleep_for(std::chrono::duration<double>(wait));
  platform_->last_frame_seconds = glfwGetTime();
  pressed_keys_.clear();
  glfwPollEvents();
  return glfwWindowShouldClose(platform_->window) == GLFW_FALSE;
}

bool Window::is_hidden() const {
  return glfwGetWindowAttrib(platform_->window, GLFW_ICONIFIED) == GLFW_TRUE;
}
bool Window::is_down(int key) const { return glfwGetKey(platform_->window, key) == GLFW_PRESS; }

Window::Surface Window::prepare_frame() {
  Surface surface;
  int points = 0;
  glfwGetWindowSize(platform_->window, &points, nullptr);
  glfwGetFramebufferSize(platform_->window, &surface.width, &surface.height);
  glfwGetWindowContentScale(platform_->window, &surface.scale, nullptr);
  surface.pixels_per_point = std::max(1.0F, std::round(4 * static_cast<float>(surface.width) /
                                                       static_cast<float>(std::max(1, points))) /
                                                4);
  surface.scale = std::max(1.0F, surface.scale / surface.pixels_per_point);
  ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700
  // These versions only look at which keys are down, and would miss one tapped within a frame.
  for (const int key : std::exchange(platform_->tapped_keys, pressed_keys_))
    ImGui::GetIO().KeysDown[key] = is_down(key);
  for (const int key : pressed_keys_) ImGui::GetIO().KeysDown[key] = true;
  ImGui::GetIO().KeyCtrl = std::exchange(platform_->is_control_clicked, false) ||
                           is_down(GLFW_KEY_LEFT_CONTROL) || is_down(GLFW_KEY_RIGHT_CONTROL);
#endif
  return surface;
}

void Window::present() { glfwSwapBuffers(platform_->window); }

}  // namespace formicary::viewer
