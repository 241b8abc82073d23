#include "viewer/camera.hpp"

#include <algorithm>
#include <bit>

namespace formicary::viewer {
namespace {

constexpr float closest_scale = 128;
constexpr float widest_view_cells =
    30000;                        // tilted and with its margins, within what a server accepts
constexpr float most_copies = 3;  // of a wrapping world, side by side
constexpr float gliding_seconds = 0.09F;

}  // namespace

float Relief::at(Vec place) const {
  if (columns < 2 || rows < 2) return 0;
  const float x =
      std::clamp((place.x - corner.x) / step, 0.0F, static_cast<float>(columns) - 1.001F);
  const float y = std::clamp((place.y - corner.y) / step, 0.0F, static_cast<float>(rows) - 1.001F);
  const float* above =
      &elevations[static_cast<std::size_t>(y) * columns + static_cast<std::size_t>(x)];
  const float* below = above + columns;
  const Vec within{x - std::floor(x), y - std::floor(y)};
  return within.x + within.y < 1
             ? above[0] + (above[1] - above[0]) * within.x + (below[0] - above[0]) * within.y
             : below[1] + (below[0] - below[1]) * (1 - within.x) +
                   (above[1] - below[1]) * (1 - within.y);
}

void Camera::fit(const Extent& world, Vec window) {
  world_ = world;
  window_ = window;
  look_at(size_of(world) * 0.5F,
          std::max(size_of(world).x, size_of(world).y * window.x / window.y));
}

void Camera::look_at(Vec place, float cells_across) {
  flight_.reset();
  centre_ = place;
  scale_ = window_.x / cells_across;
  constrain();
}

void Camera::resize(Vec window) {
  window_ = {std::max(window.x, 1.0F), std::max(window.y, 1.0F)};
  constrain();
}

void Camera::pan(Vec points) {
  if (length(points) == 0) return;
  flight_.reset();
  centre_ = centre_ + Vec{points.x, points.y / std::cos(tilt_)} * (1 / scale_);
  constrain();
}

void Camera::zoom(float factor, Vec point) {
  const Vec offset{point.x - window_.x / 2, (point.y - window_.y / 2) / std::cos(tilt_)};
  const float before = scale_;
  scale_ *= factor;
  constrain();
  centre_ = centre_ + offset * (1 / before - 1 / scale_);
  constrain();
}

void Camera::set_tilt(float radians) {
  tilt_ = tilt_wanted_ = std::clamp(radians, 0.0F, steepest_tilt);
}

void Camera::fly_to(Vec place, std::optional<float> cells_across) {
  flight_ = {place, cells_across};
}

void Camera::glide_zoom(float factor, Vec point) {
  if (factor == 1) return;
  if (flight_) flight_->cells_across.reset();
  zoom_left_ += std::log(factor);
  zoom_point_ = point;
}

void Camera::advance(float seconds) {
  const float part = 1 - std::exp(-seconds / gliding_seconds);
  const float zoomed = std::abs(zoom_left_) < 0.002F ? zoom_left_ : zoom_left_ * part;
  zoom(std::exp(zoomed), zoom_point_);
  zoom_left_ -= zoomed;
  tilt_ = std::abs(tilt_wanted_ - tilt_) < 0.004F ? tilt_wanted_
                                                  : std::lerp(tilt_, tilt_wanted_, part * 0.6F);
  pivot_ = std::lerp(pivot_, relief_.at(centre_), part * 0.6F);
  if (!flight_) return;
  const Vec way = offset_between(world_, centre_, flight_->place);
  const float zoom_to_go = flight_->cells_across ? window_.x / *flight_->cells_across / scale_ : 1;
  centre_ = centre_ + way * part;
  scale_ *= std::pow(zoom_to_go, part);
  if (length(way) * scale_ < 0.5F && std::abs(zoom_to_go - 1) < 0.01F) flight_.reset();
  constrain();
}

Vec Camera::point_of(Vec place) const {
  const Vec offset = place - centre_;
  return Vec{offset.x, offset.y * std::cos(tilt_) - elevation_at(place) * std::sin(tilt_)} *
             scale_ +
         window_ * 0.5F;
}

Vec Camera::place_at(Vec point) const {
  const Vec offset = (point - window_ * 0.5F) * (1 / scale_);
  const Vec on_the_level = centre_ + Vec{offset.x, offset.y / std::cos(tilt_)};
  if (tilt_ == 0) return on_the_level;
  // From the nearest ground that could be drawn there, step away until the point is reached.
  Vec near = on_the_level + Vec{0, 2 * Relief::highest * std::tan(tilt_)};
  const int steps = static_cast<int>(8 * Relief::highest * std::tan(tilt_) / relief_.step) + 2;
  const auto is_short = [&](Vec place) { return point_of(place).y > point.y; };
  float stride = relief_.step / 2;
  for (int step = 0; step < steps && is_short(near - Vec{0, stride}); step++) near.y -= stride;
  for (int halving = 0; halving < 12; halving++) {
    stride /= 2;
    if (is_short(near - Vec{0, stride})) near.y -= stride;
  }
  return near;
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

Vec Camera::reach() const {
  const Vec half = window_ * (0.5F / scale_);
  return {half.x, half.y / std::cos(tilt_) + Relief::highest * std::tan(tilt_)};
}

Area Camera::area() const {
  const Vec half = reach();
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
