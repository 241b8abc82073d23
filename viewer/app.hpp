// The viewer: one frame of input, drawing and panels.
#pragma once

#include <optional>

#include "viewer/brush.hpp"
#include "viewer/render/bodies.hpp"
#include "viewer/render/ground.hpp"
#include "viewer/window.hpp"

namespace formicary::viewer {

struct FirstLook {
  Vec place;
  float cells_across = 0;
};

class App {
 public:
  App(const Window& window, Session& session, std::optional<FirstLook> first_look)
      : window_(window), session_(session), first_look_(first_look) {}

  /// Goes between the window's `begin_frame` and `end_frame`. Never blocks.
  void frame();

 private:
  void enter_world(const Mirror& mirror);
  void handle_keys(const Mirror& mirror);
  void handle_mouse();
  void send_view(const Mirror& mirror);
  void draw_marks(const Mirror& mirror) const;

  const Window& window_;
  Session& session_;
  std::optional<FirstLook> first_look_;
  Choices choices_;
  Camera camera_;
  Brush brush_;
  BodyRenderer bodies_;
  std::unique_ptr<GroundRenderer> ground_;
  int connection_ = 0;
  Extent extent_;
  bool is_panning_ = false;
};

}  // namespace formicary::viewer
