// The keyboard, and the mouse or fingers where they are on the world.
#pragma once

#include "viewer/ui_context.hpp"
#include "viewer/window.hpp"

namespace formicary::viewer {

class Controls {
 public:
  /// Once a frame.
  void handle(const Window& window, const UiContext& ui);

 private:
  void handle_mouse(const UiContext& ui);

  bool is_panning_ = false;
  bool is_a_click_ = false;  // the left button went down on the world, and has hardly moved
};

}  // namespace formicary::viewer
