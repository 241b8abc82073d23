// Pixels that cover a whole world, to be painted from its layers.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/png.hpp"
#include "common/units.hpp"
#include "game/game.hpp"

namespace formicary {

/// At a scale that makes it 1,024 to 2,048 pixels long.
class WorldCanvas {
 public:
  explicit WorldCanvas(Game& game) : game_(game), extent_(game.extent()) {
    const int longest = std::max(extent_.width, extent_.height);
    while ((longest >> level_) > longest_side) level_++;
    scale_ = level_ > 0 ? 1.0 / (1 << level_) : std::floor(1.0 * longest_side / longest);
    image_.width = std::max(1, static_cast<int>(extent_.width * scale_));
    image_.height = std::max(1, static_cast<int>(extent_.height * scale_));
    image_.pixels.resize(std::size_t{3} * image_.width * image_.height);
  }

  void blend(int x, int y, std::uint32_t colour, double opacity) {
    for (int channel = 0; channel < 3; channel++) {
      std::uint8_t& byte =
          image_.pixels[(static_cast<std::size_t>(y) * image_.width + x) * 3 + channel];
      byte = static_cast<std::uint8_t>(
          std::lerp(byte, colour >> (16 - 8 * channel) & 255U, std::clamp(opacity, 0.0, 1.0)));
    }
  }

  /// Calls `shade(x, y, channel)` for every pixel, where `channel(n)` is that channel of the layer.
  template <typename Shade>
  void paint_layer(int layer, const Shade& shade) {
    const int level =
        std::max<int>(level_, static_cast<int>(picture_layers()[layer].finest_level()));
    std::vector<PictureKey> keys;
    for (const TilePlace& place : tiles_in(extent_, {0, 0, extent_.width, extent_.height}, level))
      keys.push_back({{layer, level, place}});
    const std::vector<std::string> tiles = game_.world().draw(keys);
    const std::size_t across = tiles_across(extent_.width, level);
    for (int y = 0; y < image_.height; y++) {
      for (int x = 0; x < image_.width; x++) {
        const int column = static_cast<int>(x / scale_) >> level;
        const int row = static_cast<int>(y / scale_) >> level;
        const std::string& tile = tiles[row / TILE * across + column / TILE];
        shade(x, y, [&](int channel) {
          return static_cast<std::uint8_t>(
              tile[(channel * TILE + row % TILE) * TILE + column % TILE]);
        });
      }
    }
  }

  /// The place and radius are in 1/65536 cell.
  void disc(int x, int y, double radius, std::uint32_t colour) {
    const double pixels = radius / CELL * scale_;
    const double centre_x = x * scale_ / CELL;
    const double centre_y = y * scale_ / CELL;
    for (int row = static_cast<int>(std::floor(centre_y - pixels)); row <= centre_y + pixels;
         row++) {
      for (int column = static_cast<int>(std::floor(centre_x - pixels));
           column <= centre_x + pixels; column++) {
        const bool is_inside =
            column >= 0 && row >= 0 && column < image_.width && row < image_.height;
        const double cover =
            pixels + 0.6 - std::hypot(column + 0.5 - centre_x, row + 0.5 - centre_y);
        if (is_inside || extent_.wraps)
          blend(wrap(column, image_.width), wrap(row, image_.height), colour, cover);
      }
    }
  }

  double pixels_per_cell() const { return scale_; }
  RgbImage take() { return std::move(image_); }

 private:
  static constexpr int longest_side = 2048;

  Game& game_;
  Extent extent_;
  int level_ = 0;
  double scale_ = 1;  // pixels for each cell
  RgbImage image_;
};

}  // namespace formicary
