#include "lab/recording/world_image.hpp"

#include "lab/recording/world_canvas.hpp"

namespace formicary {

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

  WorldCanvas canvas(game);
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
