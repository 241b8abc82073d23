// The window or the page, its OpenGL context and Dear ImGui. Each platform has a part of this.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "common/png.hpp"
#include "viewer/panels/style.hpp"

namespace formicary::viewer {

/// What two fingers have done since the last frame, in window units.
struct Pinch {
  Vec middle;
  Vec shift;
  float spread = 1;  // a ratio
};

class Window {
 public:
  /// Throws, saying what is missing, if there is no display or its OpenGL is too old.
  Window();
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Takes in events. Returns false once the window has been closed.
  bool poll();
  bool is_hidden() const;

  /// With the interface at a multiple of the screen's own scale.
  void begin_frame(float scale);
  /// Draws the interface over whatever has been drawn since `begin_frame`.
  static void end_frame();
  RgbImage screenshot() const;
  void present();

  /// Keys are GLFW's, which name positions.
  bool is_down(int key) const;
  const std::vector<int>& pressed_keys() const { return pressed_keys_; }
  const std::optional<Pinch>& pinch() const { return pinch_; }

 private:
  struct Surface {
    int width = 0;  // pixels
    int height = 0;
    float pixels_per_point = 1;
    float scale = 1;  // that the interface needs on this screen
  };
  /// Also tells ImGui of the size, the time and the input.
  Surface prepare_frame();

  struct Platform;
  std::unique_ptr<Platform> platform_;
  Surface surface_;
  std::vector<int> pressed_keys_;
  std::optional<Pinch> pinch_;
  Fonts fonts_;
  std::optional<Style> style_;
};

}  // namespace formicary::viewer
