#include "viewer/render/glow.hpp"

#include <bitset>
#include <utility>

#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

/// These are drawn each in its own way, over the plain glow of any other scent.
constexpr std::array<std::string_view, 4> styled_scents = {"home", "food", "keep_out", "attack"};

/// Adds light, so that nothing gets brighter than white.
void shine(Rgba& texel, Rgba colour, int strength) {
  for (std::size_t channel = 0; channel < 3; channel++)
    texel[channel] = static_cast<std::uint8_t>(
        texel[channel] + (255 - texel[channel]) * colour[channel] * strength / (255 * 255));
}

/// For each step of a scent: 0 up to `faintest`, and from there rising to `full`.
std::array<int, 256> strengths_between(int faintest, float full) {
  constexpr float strongest = 24;
  std::array<int, 256> strengths{};
  for (int step = faintest + 1; step < 256; step++) {
    const float part = std::min(
        1.0F, static_cast<float>(step - faintest) / (strongest - static_cast<float>(faintest)));
    strengths.at(step) = static_cast<int>(full * part * (0.25F + 0.75F * part));
  }
  return strengths;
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
  std::vector<Rgba> texels(grid.size(), {0, 0, 0, 128});
  // If the scent is shown, calls `lay` for each texel where it is above `faintest`.
  const auto draw = [&](std::string_view name, int faintest, float full, const auto& lay) {
    const auto layer = std::ranges::find(render.scents, name, &v1::Layer::name);
    if (layer == render.scents.end()) return;
    const std::array<int, 256> strengths = strengths_between(faintest, full);
    const std::vector<Rgba> scent = gather(render.mirror, name, grid);
    for (std::size_t index = 0; index < scent.size(); index++) {
      const auto [step, direction, colony, unused] = scent[index];
      if (step > faintest) lay(texels[index], palette.of(**layer, colony), strengths[step], colony);
    }
  };
  for (const v1::Layer* scent : render.scents) {
    if (std::ranges::count(styled_scents, scent->name()) > 0) continue;
    draw(scent->name(), scent->paintable() ? 6 : 1, 200,
         [](Rgba& texel, Rgba colour, int strength, int) { shine(texel, colour, strength); });
  }
  const std::bitset<256> artists = artists_in(render.mirror);
  draw("home", 4, 62, [&](Rgba& texel, Rgba colour, int strength, int colony) {
    shine(texel, colour, artists[colony] ? 4 * strength : strength);
  });
  draw("food", 6, 190, [](Rgba& texel, Rgba colour, int strength, int) {
    shine(texel, colour, strength);
    shine(texel, rgba(0xffffff), strength * strength / 1000);
  });
  draw("keep_out", 0, 127, [](Rgba& texel, Rgba colour, int strength, int) {
    shine(texel, colour, 40);
    texel[3] = static_cast<std::uint8_t>(std::max(0, 70 - strength));
  });
  draw("attack", 7, 127, [](Rgba& texel, Rgba colour, int strength, int) {
    shine(texel, colour, strength * 2 / 3);
    texel[3] = static_cast<std::uint8_t>(128 + std::min(127, strength * 2));
  });
  if (render.motion.crowding() <= 0) return texels;
  const std::vector<Rgba> density = gather(render.mirror, "density", grid);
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
  std::vector<std::uint64_t> inputs = {
      version_of(render.mirror, "density", render.motion.crowding() > 0),
      static_cast<std::uint64_t>(render.motion.crowding() * 16)};
  for (const v1::Layer& layer : render.mirror.world().layers())
    inputs.push_back(std::ranges::count(render.scents, &layer) > 0
                         ? version_of(render.mirror, layer.name())
                         : 0);
  return inputs;
}

}  // namespace formicary::viewer
