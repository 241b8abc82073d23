#include "viewer/render/glow.hpp"

#include <bitset>
#include <utility>

#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

constexpr std::array<std::pair<const char*, std::uint32_t>, 3> smells = {
    {{"ant_smell", 0xffd060}, {"prey_smell", 0x90ffe0}, {"predator_smell", 0xff40a0}}};

/// Adds light, so that nothing gets brighter than white.
void shine(Rgba& texel, Rgba colour, int strength) {
  for (std::size_t channel = 0; channel < 3; channel++)
    texel[channel] = static_cast<std::uint8_t>(
        texel[channel] + (255 - texel[channel]) * colour[channel] * strength / (255 * 255));
}

/// Calls `lay` for each texel of a scent, with a strength that rises from `faintest` up to `full`.
template <typename Lay>
void each_sample(const std::vector<Rgba>& scent, int faintest, float full, const Lay& lay) {
  constexpr float strongest = 24;
  std::array<int, 256> strengths{};
  for (int step = faintest + 1; step < 256; step++) {
    const float part = std::min(
        1.0F, static_cast<float>(step - faintest) / (strongest - static_cast<float>(faintest)));
    strengths.at(step) = static_cast<int>(full * part * (0.25F + 0.75F * part));
  }
  for (std::size_t index = 0; index < scent.size(); index++) {
    if (scent[index][0] > faintest) lay(index, scent[index][2], strengths[scent[index][0]]);
  }
}

/// The colonies whose home trail is the picture, and so is drawn bright.
std::bitset<256> artists_in(const Mirror& mirror) {
  std::bitset<256> artists;
  for (const v1::Colony& colony : mirror.statistics().colonies()) {
    artists[colony.number() % 256] =
        std::cmp_less(colony.species(), mirror.world().species_size()) &&
        mirror.world().species(static_cast<int>(colony.species())).mind() == "artist";
  }
  return artists;
}

}  // namespace

std::vector<Rgba> glow_texels(const RenderContext& render, const Grid& grid) {
  const Palette palette(render.mirror);
  const Shown& shown = render.shown;
  std::vector<Rgba> texels(grid.size(), {0, 0, 0, 128});
  const auto layer = [&](const char* name, bool is_shown) {
    return is_shown ? gather(render.mirror, name, grid) : std::vector<Rgba>();
  };
  for (const auto& [name, colour] : smells) {
    each_sample(layer(name, shown.smells), 1, 200,
                [&, tint = rgba(colour)](std::size_t index, int, int strength) {
                  shine(texels[index], tint, strength);
                });
  }
  const std::bitset<256> artists = artists_in(render.mirror);
  each_sample(layer("home", shown.home), 4, 62, [&](std::size_t index, int colony, int strength) {
    shine(texels[index], palette.of(colony), artists[colony] ? 4 * strength : strength);
  });
  each_sample(layer("food", shown.food), 6, 190, [&](std::size_t index, int colony, int strength) {
    shine(texels[index], palette.of(colony), strength);
    shine(texels[index], rgba(0xffffff), strength * strength / 1000);
  });
  each_sample(layer("keep_out", shown.keep_out), 0, 127,
              [&](std::size_t index, int colony, int strength) {
                shine(texels[index], palette.of(colony), 40);
                texels[index][3] = static_cast<std::uint8_t>(std::max(0, 70 - strength));
              });
  each_sample(layer("attack", shown.attack), 7, 127,
              [&](std::size_t index, int colony, int strength) {
                shine(texels[index], palette.of(colony), strength * 2 / 3);
                texels[index][3] = static_cast<std::uint8_t>(128 + std::min(127, strength * 2));
              });
  const std::vector<Rgba> density = layer("density", render.motion.crowding() > 0);
  const auto crowding = static_cast<int>(render.motion.crowding() * 256);
  for (std::size_t index = 0; index < density.size(); index++) {
    const auto [count, colony, species, unused] = density[index];
    if (count > 0)
      shine(texels[index], palette.of(colony, species),
            std::min(255, 50 + (count * 600 >> (2 * grid.level))) * crowding / 256);
  }
  return texels;
}

std::vector<std::uint64_t> glow_inputs(const RenderContext& render) {
  const Mirror& mirror = render.mirror;
  const Shown& shown = render.shown;
  std::vector<std::uint64_t> inputs = {version_of(mirror, "home", shown.home),
                                       version_of(mirror, "food", shown.food),
                                       version_of(mirror, "attack", shown.attack),
                                       version_of(mirror, "keep_out", shown.keep_out),
                                       version_of(mirror, "density", render.motion.crowding() > 0),
                                       static_cast<std::uint64_t>(render.motion.crowding() * 16)};
  for (const auto& [name, colour] : smells)
    inputs.push_back(version_of(mirror, name, shown.smells));
  return inputs;
}

}  // namespace formicary::viewer
