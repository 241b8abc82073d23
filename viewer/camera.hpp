// Which part of the world the window shows, and from what angle.
#pragma once

#include <optional>
#include <vector>

#include "viewer/vec.hpp"

namespace formicary::viewer {

/// How high the ground is at the corners of a grid, in cells above the plain.
struct Relief {
  static constexpr float highest = 24;

  Vec corner;
  float step = 1;  // cells
  int columns = 0;
  int rows = 0;
  std::vector<float> elevations;

  /// On the two triangles of each square, as they are drawn. 0 if there is no grid.
  float at(Vec place) const;
};

/// Points are in window units, from its top left; places are in cells and may lie over the seam.
/// There is no perspective, so one level of detail suits the whole window however it is tilted.
class Camera {
 public:
  static constexpr float steepest_tilt = 1;  // radians from straight down

  void fit(const Extent& world, Vec window);
  void look_at(Vec place, float cells_across);
  void resize(Vec window);
  void pan(Vec points);
  /// Keeps the place under `point` where it is.
  void zoom(float factor, Vec point);
  void set_tilt(float radians);
  void set_relief(Relief relief) { relief_ = std::move(relief); }

  /// These get there over the next calls of `advance`. A pan ends a flight.
  void fly_to(Vec place, std::optional<float> cells_across = {});
  void glide_zoom(float factor, Vec point);
  void glide_tilt(float radians) { tilt_wanted_ = radians; }
  void advance(float seconds);

  /// Of the nearest ground that is drawn at the point.
  Vec place_at(Vec point) const;
  Vec point_of(Vec place) const;
  /// The copy of a place that is nearest the middle of the window.
  Vec nearest_copy(Vec place) const { return centre_ + offset_between(world_, centre_, place); }
  /// How far above the middle of the window the ground is, in cells.
  float elevation_at(Vec place) const { return tilt_ == 0 ? 0 : relief_.at(place) - pivot_; }

  Vec centre() const { return centre_; }
  Vec window() const { return window_; }
  float scale() const { return scale_; }  // points for each cell
  float cells_across() const { return window_.x / scale_; }
  float tilt() const { return tilt_; }
  float pivot() const { return pivot_; }
  /// From the centre to the farthest place that could be drawn, along each axis.
  Vec reach() const;

  /// What is visible and a little more, rounded outward so that it seldom changes.
  Area area() const;

 private:
  struct Flight {
    Vec place;
    std::optional<float> cells_across;
  };

  void constrain();

  Extent world_{1, 1};
  Vec window_{1, 1};
  Vec centre_;
  float scale_ = 1;
  float tilt_ = 0;
  float pivot_ = 0;  // the elevation that is in the middle of the window
  Relief relief_;

  std::optional<Flight> flight_;
  float tilt_wanted_ = 0;
  float zoom_left_ = 0;  // a logarithm
  Vec zoom_point_;
};

}  // namespace formicary::viewer
