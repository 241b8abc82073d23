// The window, its OpenGL context and Dear ImGui.
#pragma once

#include <memory>
#include <vector>

#include "common/png.hpp"

struct GLFWwindow;

namespace formicary::viewer {

class Window {
 public:
  /// Throws, saying what is missing, if there is no display or no OpenGL 3.3.
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Takes in events. Returns false once the window has been closed.
  bool poll();
  bool is_minimised() const;

  void begin_frame();
  /// Draws the interface over whatever has been drawn since `begin_frame`.
  void end_frame();
  RgbImage screenshot() const;
  void present();

  /// Keys are GLFW's, which name positions.
  bool is_down(int key) const;
  const std::vector<int>& pressed_keys() const { return pressed_keys_; }

 private:
  struct Close {
    void operator()(GLFWwindow* window) const;
  };

  std::unique_ptr<GLFWwindow, Close> window_;
  std::vector<int> pressed_keys_;
  double last_frame_seconds_ = 0;
};

}  // namespace formicary::viewer
