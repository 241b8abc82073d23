// Turns clicks and drags on the world into commands.
#pragma once

#include <vector>

#include "viewer/choices.hpp"
#include "viewer/session.hpp"

namespace formicary::viewer {

/// Places are in cells, and may lie over the seam or past the edge.
class Brush {
 public:
  void press(Vec place, Choices& choices, Session& session);
  void drag(Vec place, const Choices& choices, Session& session);
  void release(const Choices& choices, Session& session);

  /// The part of a stroke that has not been sent yet.
  const std::vector<Vec>& stroke() const { return stroke_; }

 private:
  void send_stroke(const Choices& choices, Session& session);

  std::vector<Vec> stroke_;
  bool is_continued_ = false;  // its first point ends a stroke that has been sent
};

/// The nest at a place, or null.
const v1::Site* nest_at(const Mirror& mirror, Vec place);

}  // namespace formicary::viewer
