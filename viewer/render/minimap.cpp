#include "viewer/render/minimap.hpp"

#include <utility>

#include "common/units.hpp"
#include "viewer/render/palette.hpp"

namespace formicary::viewer {

GLuint Minimap::refresh(const Mirror& mirror, bool is_fogged) {
  constexpr std::uint64_t snapshots_between = 4;
  constexpr std::array<std::uint32_t, 4> grounds = {0x46552b, 0x21543c, 0x85807a, 0x173f5c};
  if (const std::uint64_t turn = mirror.snapshots() / snapshots_between + 1;
      std::exchange(turn_, turn) == turn)
    return texture_.name();
  const int level = overview_level(mirror.extent());
  grid_ = {0, 0, divide_up(mirror.extent().width, 1 << level),
           divide_up(mirror.extent().height, 1 << level), level};
  std::vector<Rgba> texels = gather(mirror, "terrain", grid_, {}, level);
  const std::vector<Rgba> density = gather(mirror, "density", grid_, {}, level);
  const std::vector<Rgba> sight = is_fogged ? gather(mirror, "sight", grid_, {}, level)
                                            : std::vector<Rgba>(grid_.size(), {1, 1});
  const Palette palette(mirror);
  for (std::size_t index = 0; index < texels.size(); index++) {
    const auto [count, colony, species, unused] = density[index];
    const float light = sight[index][1] == 0
                            ? 0.15F
                            : (sight[index][0] == 0 ? 0.55F : 1) *
                                  (0.62F + static_cast<float>(texels[index][1]) / 340);
    const float crowd = colony == 0 ? 0 : std::min(1.0F, 0.45F + static_cast<float>(count) / 8);
    const Rgba ground = rgba(grounds.at(texels[index][0] % grounds.size()));
    for (std::size_t channel = 0; channel < 3; channel++)
      texels[index][channel] =
          byte(std::lerp(static_cast<float>(ground[channel]) * light,
                         static_cast<float>(palette.of(colony)[channel]), crowd));
    texels[index][3] = 255;
  }
  upload(texture_, grid_.columns, texels, GL_CLAMP_TO_EDGE);
  return texture_.name();
}

}  // namespace formicary::viewer
