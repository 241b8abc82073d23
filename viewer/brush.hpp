// Turns clicks and drags on the world into commands.
#pragma once

#include <vector>

#include "viewer/choices.hpp"
#include "viewer/session.hpp"

namespace formicary::viewer {

/// Places are in cells, and may lie over the seam or past the edge.
class Brush {
 public:
  void press(Vec place, const Choices& choices, Session& session);
  void drag(Vec place, const Choices& choices, Session& session);
  void release(const Choices& choices, Session& session);
  void cancel();
  void advance(float seconds);

  /// Of the stroke so far, or of a click, in energy.
  double price(const Choices& choices, const Mirror& mirror) const;

  /// A stroke that has been sent, shown until the server's scent has had time to come.
  struct SentStroke {
    static constexpr float lasts_seconds = 1.2F;

    std::vector<Vec> line;
    Tool tool = Tool::look;
    float width = 0;
    float age_seconds = 0;
  };
  const std::vector<SentStroke>& sent_strokes() const { return sent_strokes_; }

  /// The part of a stroke that has not been sent yet.
  const std::vector<Vec>& stroke() const { return stroke_; }

 private:
  void send_stroke(const Choices& choices, Session& session);
  void drop_routes_under(const Choices& choices, Session& session) const;

  std::vector<SentStroke> sent_strokes_;
  std::vector<Vec> stroke_;
  bool is_continued_ = false;  // its first point ends a stroke that has been sent
};

/// The nest at a place, or null.
const v1::Site* nest_at(const Mirror& mirror, Vec place);

}  // namespace formicary::viewer
