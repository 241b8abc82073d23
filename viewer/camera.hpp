// Which part of the world the window shows.
#pragma once

#include "common/tiles.hpp"

namespace formicary::viewer {

struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
};

float length(Vec vector);

/// The same place, inside a world that wraps.
Vec wrapped(const Extent& world, Vec place);

/// From one place to another, over the seam if that is shorter.
Vec offset_between(const Extent& world, Vec from, Vec to);

/// Points are in window units, from its top left; places are in cells and may lie over the seam.
class Camera {
 public:
  void fit(const Extent& world, Vec window);
  void look_at(Vec place, float cells_across);
  void resize(Vec window);
  void pan(Vec points);
  /// Keeps the place under `point` where it is.
  void zoom(float factor, Vec point);

  Vec place_at(Vec point) const { return centre_ + (point - window_ * 0.5F) * (1 / scale_); }
  Vec point_of(Vec place) const { return (place - centre_) * scale_ + window_ * 0.5F; }
  Vec centre() const { return centre_; }
  Vec window() const { return window_; }
  float scale() const { return scale_; }  // points for each cell

  /// What is visible and a little more, rounded outward so that it seldom changes.
  Area area() const;

 private:
  void constrain();

  Extent world_{1, 1};
  Vec window_{1, 1};
  Vec centre_;
  float scale_ = 1;
};

}  // namespace formicary::viewer
