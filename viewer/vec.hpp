// Places and offsets in a world that may wrap.
#pragma once

#include <cmath>
#include <numbers>

#include "common/tiles.hpp"
#include "formicary/v1/command.pb.h"

namespace formicary::viewer {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;  // radians

struct Vec {
  float x = 0;
  float y = 0;

  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
};

inline float length(Vec vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }
inline Vec direction_of(float angle) { return {std::cos(angle), std::sin(angle)}; }
inline Vec vec_of(const v1::Point& point) { return {point.x(), point.y()}; }
inline Vec size_of(const Extent& world) {
  return {static_cast<float>(world.width), static_cast<float>(world.height)};
}

inline void set(v1::Point& point, Vec place) {
  point.set_x(place.x);
  point.set_y(place.y);
}

/// The same place, inside a world that wraps.
inline Vec wrapped(const Extent& world, Vec place) {
  if (!world.wraps) return place;
  const Vec size = size_of(world);
  return {place.x - std::floor(place.x / size.x) * size.x,
          place.y - std::floor(place.y / size.y) * size.y};
}

/// From one place to another, over the seam if that is shorter.
inline Vec offset_between(const Extent& world, Vec from, Vec to) {
  const Vec half = size_of(world) * 0.5F;
  return wrapped(world, to - from + half) - half;
}

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the lesser.
inline float ramp(float from, float to, float value) {
  const float part = std::fmin(std::fmax((value - from) / (to - from), 0.0F), 1.0F);
  return part * part * (3 - 2 * part);
}

}  // namespace formicary::viewer
