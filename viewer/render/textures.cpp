#include "viewer/render/textures.hpp"

#include <random>

#include "common/units.hpp"
#include "viewer/vec.hpp"

namespace formicary::viewer {
namespace {

class Canvas {
 public:
  // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): the ground looks the same every time
  explicit Canvas(int side) : side_(side), texels_(static_cast<std::size_t>(side) * side) {}

  float uniform(float low, float high) {
    return std::lerp(low, high, static_cast<float>(random_() % 65536) / 65536);
  }
  Vec anywhere() {
    return {uniform(0, static_cast<float>(side_)), uniform(0, static_cast<float>(side_))};
  }

  /// From about -1 to 1, in octaves from `widest` texels down to `finest`.
  std::vector<float> noise(int widest, int finest, float falloff, bool is_ridged = false) {
    std::vector<float> sum(texels_.size());
    float weight = 1;
    for (int size = widest; size >= finest && size > 0; size /= 2, weight *= falloff) {
      const int count = std::max(1, side_ / size);
      std::vector<float> corners(static_cast<std::size_t>(count) * count);
      for (float& corner : corners) corner = uniform(-1, 1);
      std::vector<float> eased(size);
      for (int step = 0; step < size; step++)
        eased[step] = ramp(0, static_cast<float>(size), static_cast<float>(step));
      for (int y = 0; y < side_; y++) {
        const float* above = &corners[static_cast<std::size_t>(y / size) * count];
        const float* below = &corners[static_cast<std::size_t>((y / size + 1) % count) * count];
        const auto at = [&](int column) {
          return above[column % count] +
                 (below[column % count] - above[column % count]) * eased[y % size];
        };
        for (int column = 0; column < count; column++) {
          const float left = at(column);
          const float right = at(column + 1);
          for (int step = 0; step < size; step++) {
            const float value = left + (right - left) * eased[step];
            sum[y * side_ + (column * size + step + size / 3) % side_] +=
                weight * (is_ridged ? 1 - 2 * std::abs(value) : value);
          }
        }
      }
    }
    return sum;
  }

  void fill(int channel, const std::vector<float>& values, float gain) {
    for (std::size_t index = 0; index < texels_.size(); index++)
      texels_[index][channel] = byte(128 + values[index] * gain);
  }

  /// As lit from the top left.
  std::vector<float> lit(const std::vector<float>& heights) const {
    std::vector<float> light(heights.size());
    for (int index = 0; index < std::ssize(light); index++)
      light[index] =
          heights[(index / side_ + 1) % side_ * side_ + (index + 1) % side_] - heights[index];
    return light;
  }

  /// Calls `paint` with each texel of an ellipse, its place there from -1 to 1, and its offset.
  template <typename Paint>
  void oval(Vec middle, Vec radii, float angle, const Paint& paint) {
    const Vec along = direction_of(angle);
    const int reach = static_cast<int>(std::max(radii.x, radii.y)) + 1;
    for (int y = -reach; y <= reach; y++) {
      for (int x = -reach; x <= reach; x++) {
        const Vec offset{static_cast<float>(x), static_cast<float>(y)};
        const Vec within{(offset.x * along.x + offset.y * along.y) / radii.x,
                         (offset.y * along.x - offset.x * along.y) / radii.y};
        if (within.x * within.x + within.y * within.y > 1) continue;
        paint(texels_[wrap(static_cast<int>(middle.y) + y, side_) * side_ +
                      wrap(static_cast<int>(middle.x) + x, side_)],
              within, offset);
      }
    }
  }

  /// Something round that is lit from the top left, with its shadow.
  void lump(int channel, Vec middle, Vec radii, float level) {
    const float angle = uniform(0, full_turn);
    oval(middle + Vec{radii.y, radii.y} * 0.4F, radii * 1.2F, angle,
         [&](Rgba& texel, Vec within, Vec) {
           texel[channel] = byte(static_cast<float>(texel[channel]) *
                                 (1 - 0.55F * ramp(1, 0.5F, length(within))));
         });
    oval(middle, radii, angle, [&](Rgba& texel, Vec within, Vec offset) {
      const float light = level - (offset.x + offset.y) / radii.x * 34;
      texel[channel] = byte(std::lerp(static_cast<float>(texel[channel]), light,
                                      ramp(1, 1 - 1.5F / radii.y, length(within))));
    });
  }

  std::vector<Rgba> take() { return std::move(texels_); }

 private:
  int side_;
  std::vector<Rgba> texels_;
  std::minstd_rand random_;  // NOLINT(cert-msc51-cpp): the ground should look the same every time
};

/// A tuft of grass, or a clover.
void draw_plant(Canvas& canvas, float readiness) {
  const Vec root = canvas.anywhere();
  const bool is_clover = canvas.uniform(0, 1) < 0.22F;
  const float first = canvas.uniform(0, full_turn);
  const float tone = canvas.uniform(105, 170);
  for (int leaf = 0; leaf < (is_clover ? 3 : 7); leaf++) {
    const float angle =
        is_clover ? first + static_cast<float>(leaf) * full_turn / 3 : canvas.uniform(0, full_turn);
    const Vec radii =
        is_clover ? Vec{9, 7.5F} : Vec{canvas.uniform(12, 25), canvas.uniform(2.2F, 3.4F)};
    const Vec middle = root + direction_of(angle) * radii.x;
    canvas.oval(middle + Vec{2, 3}, radii + Vec{1, 1}, angle, [&](Rgba& texel, Vec, Vec) {
      texel[1] = byte(static_cast<float>(texel[1]) * 0.72F);
      texel[2] = std::max(texel[2], byte(readiness));
    });
    canvas.oval(middle, radii, angle, [&](Rgba& texel, Vec within, Vec) {
      texel[1] = byte(tone + within.x * 38 + (within.y < 0 ? 12.0F : -10.0F));
      texel[2] = byte(readiness);
    });
  }
}

}  // namespace

std::vector<Rgba> make_grain() {
  Canvas canvas(grain_side);
  canvas.fill(0, canvas.noise(8, 2, 0.9F), 50);
  canvas.fill(1, canvas.noise(64, 4, 0.62F), 70);
  canvas.fill(2, canvas.lit(canvas.noise(64, 2, 0.52F, true)), 300);
  canvas.fill(3, canvas.noise(8, 8, 1), 0);
  for (int bush = 0; bush < 9000; bush++) {
    const float radius = canvas.uniform(2.5F, 6);
    canvas.lump(3, canvas.anywhere(), {radius, radius}, canvas.uniform(100, 185));
  }
  return canvas.take();
}

std::vector<Rgba> make_detail() {
  Canvas canvas(detail_side);
  const std::vector<float> clods = canvas.lit(canvas.noise(32, 2, 0.6F));
  canvas.fill(0, clods, 70);
  canvas.fill(1, clods, 20);
  for (int pebble = 0; pebble < 2600; pebble++) {
    const float radius = pebble % 40 == 0 ? canvas.uniform(6, 13) : canvas.uniform(2, 4.5F);
    canvas.lump(0, canvas.anywhere(), {radius * canvas.uniform(1, 1.4F), radius},
                canvas.uniform(135, 175));
  }
  constexpr int plants = 1100;
  for (int plant = 0; plant < plants; plant++)
    draw_plant(canvas, 20 + 225.0F * static_cast<float>(plant) / plants);
  for (int leaf = 0; leaf < 5000; leaf++) {
    const float radius = canvas.uniform(7, 11);
    canvas.lump(3, canvas.anywhere(), {radius * 1.8F, radius}, canvas.uniform(100, 190));
  }
  return canvas.take();
}

}  // namespace formicary::viewer
