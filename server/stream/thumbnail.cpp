#include "stream/thumbnail.hpp"

#include <algorithm>
#include <cmath>

#include "stream/fog.hpp"

namespace formicary {
namespace {

constexpr std::array<std::uint32_t, 4> grounds = {0x5d5338, 0x21543c, 0x85807a, 0x173f5c};
constexpr std::uint32_t leaf = 0x3f6a2c;
constexpr std::uint32_t night = 0x101317;

/// One layer of the whole world, with any fog applied.
class Overview {
 public:
  Overview(Game& game, int layer, const std::optional<PlayerSight>& fog)
      : level_(std::max<int>(overview_level(game.extent()),
                             static_cast<int>(picture_layers()[layer].finest_level()))),
        across_(tiles_across(game.extent().width, level_)) {
    const Extent& extent = game.extent();
    std::vector<PictureKey> keys;
    for (const TilePlace& place : tiles_in(extent, {0, 0, extent.width, extent.height}, level_))
      keys.push_back({{layer, level_, place}});
    tiles_ = game.world().draw(keys);
    for (std::size_t index = 0; fog && index < keys.size(); index++)
      tiles_[index] = fogged(extent, *fog->sight, keys[index].tile, std::move(tiles_[index]));
  }

  /// Of a cell.
  int at(int channel, int x, int y) const {
    const int column = x >> level_;
    const int row = y >> level_;
    return static_cast<std::uint8_t>(tiles_[row / TILE * across_ + column / TILE]
                                           [(channel * TILE + row % TILE) * TILE + column % TILE]);
  }

 private:
  int level_;
  int across_;
  std::vector<std::string> tiles_;
};

std::uint32_t mixed(std::uint32_t from, std::uint32_t to, double share) {
  std::uint32_t colour = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    colour |= static_cast<std::uint32_t>(
                  std::lerp(from >> shift & 255U, to >> shift & 255U, std::clamp(share, 0.0, 1.0)))
              << shift;
  }
  return colour;
}

}  // namespace

Thumbnail draw_thumbnail(Game& game, std::optional<std::uint64_t> player) {
  const std::optional<PlayerSight> fog = player_sight_of(game, {.player_colony_id = player});
  const Overview terrain(game, PICTURE_TERRAIN, fog);
  const Overview plants(game, PICTURE_PLANTS, fog);
  const Overview density(game, PICTURE_DENSITY, fog);
  const Overview sight(game, PICTURE_SIGHT, fog);
  const auto colour_at = [&](int x, int y) {
    if (fog && sight.at(1, x, y) == 0) return night;
    const int ground = terrain.at(0, x, y);
    std::uint32_t colour = grounds.at(ground);
    if (ground == GROUND_SOIL) colour = mixed(colour, leaf, plants.at(0, x, y) / 15.0);
    colour = mixed(colour, night, (255 - terrain.at(1, x, y)) / 700.0);
    if (fog && sight.at(0, x, y) == 0) return mixed(colour, night, 0.4);
    const int colony = density.at(1, x, y);
    return colony == 0 ? colour
                       : mixed(colour, game.roster().colonies.at(colony).colour,
                               0.45 + density.at(0, x, y) / 8.0);
  };
  const int level = overview_level(game.extent());
  Thumbnail thumbnail{std::max(1, game.extent().width >> level),
                      std::max(1, game.extent().height >> level)};
  std::string pixels;
  for (int row = 0; row < thumbnail.height; row++) {
    for (int column = 0; column < thumbnail.width; column++) {
      const std::uint32_t colour = colour_at(column << level, row << level);
      for (const unsigned shift : {16U, 8U, 0U}) pixels += static_cast<char>(colour >> shift);
    }
  }
  thumbnail.pixels = std::make_shared<Picture>(std::move(pixels));
  return thumbnail;
}

}  // namespace formicary
