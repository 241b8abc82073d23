#include "lab/world_image.hpp"

#include <algorithm>
#include <cmath>

#include "common/units.hpp"

namespace formicary {
namespace {

constexpr int longest_side = 2048;

class Canvas {
 public:
  explicit Canvas(Game& game) : game_(game), extent_(game.extent()) {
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

  RgbImage take() { return std::move(image_); }

 private:
  Game& game_;
  Extent extent_;
  int level_ = 0;
  double scale_ = 1;  // pixels for each cell
  RgbImage image_;
};

}  // namespace

RgbImage render_world(Game& game) {
  constexpr std::array<std::uint32_t, 4> grounds = {0x3a3024, 0x5a4640, 0x76726c, 0x1c4262};
  constexpr std::uint32_t leaf = 0x35592a;
  constexpr std::uint32_t food = 0xb7e24a;
  constexpr std::uint32_t bone = 0xa8574c;
  constexpr std::uint32_t shadow = 0x120e0a;
  constexpr std::uint32_t white = 0xffffff;
  std::array<std::uint32_t, OWNERS> colours{};
  const v1::Statistics statistics = game.statistics();
  for (const v1::Colony& colony : statistics.colonies())
    colours.at(colony.number()) = colony.colour();

  Canvas canvas(game);
  canvas.paint_layer(PICTURE_PLANTS, [&](int x, int y, auto channel) {
    canvas.blend(x, y, grounds[GROUND_SOIL], 1);
    canvas.blend(x, y, leaf, channel(0) / 15.0);
  });
  canvas.paint_layer(PICTURE_TERRAIN, [&](int x, int y, auto channel) {
    if (channel(0) != GROUND_SOIL)
      canvas.blend(x, y, grounds.at(channel(0)), channel(0) == GROUND_REEF ? 0.8 : 1);
    canvas.blend(x, y, shadow, (255 - channel(1)) / 900.0);
  });
  const Settings& settings = game.settings();
  if (settings.has_planners()) {
    canvas.paint_layer(PICTURE_GARDEN, [&](int x, int y, auto channel) {
      constexpr std::array<std::uint32_t, CROPS> crops = {0, 0x6fbf45, 0xf08ad0, 0xd9603c};
      canvas.blend(x, y, 0x8a7350, channel(1) / 8.0);
      if (channel(0) != CROP_NONE) canvas.blend(x, y, crops.at(channel(0)), 0.9);
    });
  }
  // An artist's trail is the picture.
  const bool is_art = settings.species()[settings.workers_of(1)].mind == Mind::artist;
  for (const auto& [layer, opacity] :
       {std::pair{LAYER_HOME, is_art ? 0.05 : 0.01}, {LAYER_FOOD, 0.025}, {LAYER_ATTACK, 0.025}}) {
    canvas.paint_layer(PICTURE_SCENT + int{layer}, [&, is_attack = layer == LAYER_ATTACK,
                                                    step = opacity](int x, int y, auto channel) {
      canvas.blend(x, y, is_attack ? 0xff2010 : colours.at(channel(2)), (channel(0) - 4) * step);
    });
  }
  for (const SiteRow& site : game.world().sites()) {
    if (site.state == KIND_NEST) {
      canvas.disc(site.x, site.y, site.radius, colours.at(site.colony));
      canvas.disc(site.x, site.y, site.radius * 0.5, shadow);
    } else {
      const double left = std::sqrt(static_cast<double>(site.energy) / std::max(1, site.full));
      canvas.disc(site.x, site.y, site.radius * std::max(0.4, left),
                  site.state == KIND_PILE ? food : bone);
    }
  }
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    const double radius = settings.species(species).radius.fixed;
    const double flesh = settings.species(species).flesh.fixed;
    for (const CreatureRow& row : game.world().creatures(species)) {
      const double size = radius * row.flesh / flesh;
      const bool is_hunter = settings.species()[species].mind == Mind::hunter;
      if (!settings.species()[species].is_worker())
        canvas.disc(row.x, row.y, size * 1.35, is_hunter ? 0xff5a3c : shadow);
      canvas.disc(row.x, row.y, size,
                  row.colony == 0 ? settings.species()[species].colour : colours.at(row.colony));
      if (row.state == TASK_CARRY) canvas.disc(row.x, row.y, size * 0.7, white);
    }
  }
  return canvas.take();
}

}  // namespace formicary
