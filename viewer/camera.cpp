#include "viewer/camera.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace formicary::viewer {
namespace {

constexpr float closest_scale = 96;
constexpr float widest_view_cells = 48000;  // with its margins, within what a server accepts
constexpr float most_copies = 3;            // of a wrapping world, side by side

Vec size_of(const Extent& world) {
  return {static_cast<float>(world.width), static_cast<float>(world.height)};
}

}  // namespace

float length(Vec vector) { return std::hypot(vector.x, vector.y); }

Vec wrapped(const Extent& world, Vec place) {
  if (!world.wraps) return place;
  const Vec size = size_of(world);
  return {place.x - std::floor(place.x / size.x) * size.x,
          place.y - std::floor(place.y / size.y) * size.y};
}

Vec offset_between(const Extent& world, Vec from, Vec to) {
  const Vec half = size_of(world) * 0.5F;
  return wrapped(world, to - from + half) - half;
}

void Camera::fit(const Extent& world, Vec window) {
  world_ = world;
  window_ = window;
  centre_ = size_of(world) * 0.5F;
  scale_ = std::min(window.x / size_of(world).x, window.y / size_of(world).y);
  constrain();
}

void Camera::look_at(Vec place, float cells_across) {
  centre_ = place;
  scale_ = window_.x / cells_across;
  constrain();
}

void Camera::resize(Vec window) {
  window_ = {std::max(window.x, 1.0F), std::max(window.y, 1.0F)};
  constrain();
}

void Camera::pan(Vec points) {
  centre_ = centre_ + points * (1 / scale_);
  constrain();
}

void Camera::zoom(float factor, Vec point) {
  const Vec before = place_at(point);
  const Vec centre = centre_;
  scale_ *= factor;
  constrain();
  centre_ = centre;
  centre_ = centre + before - place_at(point);
  constrain();
}

void Camera::constrain() {
  const Vec size = size_of(world_);
  const auto [fitting, filling] = std::minmax({window_.x / size.x, window_.y / size.y});
  const float whole_world =
      world_.wraps ? std::max(fitting, filling / most_copies) : fitting * 0.8F;
  const float farthest = std::max(whole_world, std::max(window_.x, window_.y) / widest_view_cells);
  scale_ = std::min(std::max(scale_, farthest), closest_scale);
  centre_ = world_.wraps
                ? wrapped(world_, centre_)
                : Vec{std::clamp(centre_.x, 0.0F, size.x), std::clamp(centre_.y, 0.0F, size.y)};
}

Area Camera::area() const {
  const Vec half = window_ * (0.5F / scale_);
  const auto step = static_cast<int>(
      std::bit_ceil(static_cast<unsigned>(std::max({half.x / 16, half.y / 16, 8.0F}))));
  const auto rounded = [&](float cells) {
    return static_cast<int>(std::floor(cells / static_cast<float>(step))) * step;
  };
  // The size does not depend on the place, so panning never changes the level of detail.
  return {rounded(centre_.x - half.x) - step, rounded(centre_.y - half.y) - step,
          rounded(2 * half.x) + 3 * step, rounded(2 * half.y) + 3 * step};
}

}  // namespace formicary::viewer
