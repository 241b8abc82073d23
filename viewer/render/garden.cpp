#include "viewer/render/garden.hpp"

#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

constexpr std::array<std::uint32_t, 4> crop_colours = {0, 0x7cc94c, 0xf59ad6, 0xd9553c};
constexpr int coarsest_shown = 1;  // a level; past it, a bed is smaller than a sample

void add_tile(const RenderContext& render, const TileKey& key, const std::string& planes,
              Sprites& sprites) {
  const auto side = static_cast<float>(1 << key.level);
  for (int sample = 0; sample < tile_samples; sample++) {
    const std::size_t crop = static_cast<std::uint8_t>(planes[sample]) % crop_colours.size();
    const int wear = static_cast<std::uint8_t>(planes[tile_samples + sample]);
    if (crop == 0 && wear == 0) continue;
    const int x = key.place.x * tile_side + sample % tile_side;
    const int y = key.place.y * tile_side + sample / tile_side;
    const Vec middle = Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * side;
    const unsigned hash = (x * 0x9e3779b1U ^ y * 0x85ebca77U) * 0x2c1b3c6dU;
    const auto part = [&](unsigned shift) {
      return static_cast<float>(hash >> shift & 255U) / 255;
    };
    if (wear > 0)
      sprites.add(render, SpriteKind::track,
                  {middle, 0, side, {}, 0, {150, 120, 80, static_cast<std::uint8_t>(wear * 26)}});
    if (crop == 0) continue;
    sprites.add(render, SpriteKind::crop,
                {middle + Vec{part(24) - 0.5F, part(16) - 0.5F} * 0.4F,
                 part(8) * 6.28F,
                 side * (0.5F + 0.15F * part(20)),
                 {static_cast<float>(crop)},
                 0,
                 rgba(crop_colours.at(crop))});
  }
}

}  // namespace

bool has_a_garden(const v1::WorldDescription& world) {
  return std::ranges::count(world.species(), "planner", &v1::Species::mind) > 0;
}

void add_garden(const RenderContext& render, Sprites& sprites) {
  const int layer = render.mirror.layer_named("garden");
  if (layer < 0 || !has_a_garden(render.mirror.world())) return;
  const int level = render.mirror.level_of(layer);
  if (level > coarsest_shown) return;
  for (const TilePlace& place : tiles_in(render.mirror.extent(), render.camera.area(), level)) {
    const TileKey key{layer, level, place};
    if (const std::string* planes = render.mirror.tile(key);
        planes != nullptr && planes->size() >= std::size_t{2} * tile_samples)
      add_tile(render, key, *planes, sprites);
  }
}

}  // namespace formicary::viewer
