// The window, its OpenGL context and Dear ImGui.
#pragma once

#include <memory>
#include <utility>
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

  /// With the interface at a multiple of the screen's own scale.
  void begin_frame(float scale);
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
  std::vector<int> tapped_keys_;  // those that ImGui was last told of
  double last_frame_seconds_ = 0;
  std::pair<float, float> styled_for_;  // a scale, and pixels for each point
};

}  // namespace formicary::viewer
