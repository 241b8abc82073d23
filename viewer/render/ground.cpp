#include "viewer/render/ground.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

constexpr int grain_side = 256;
constexpr float grain_cells = 160;  // before it repeats

std::uint8_t byte(int value) { return static_cast<std::uint8_t>(std::clamp(value, 0, 255)); }

/// Fine noise in the first channel, and blotches in the second.
std::vector<Rgba> make_grain() {
  std::minstd_rand random;  // NOLINT(cert-msc51-cpp): the ground should look the same every time
  std::vector<Rgba> noise(std::size_t{grain_side} * grain_side);
  for (Rgba& texel : noise) texel[0] = static_cast<std::uint8_t>(random() >> 8U);
  for (int index = 0; index < std::ssize(noise); index++) {
    int sum = 0;
    for (int near = 0; near < 25; near++) {
      sum += noise[(index / grain_side + near / 5 + 99) % grain_side * grain_side +
                   (index + near % 5) % grain_side][0] -
             128;
    }
    noise[index][1] = byte(128 + sum / 8);
  }
  return noise;
}

std::vector<Rgba> land_texels(const Mirror& mirror, const Grid& grid) {
  constexpr std::array<std::uint8_t, 4> solidity = {128, 128, 255, 0};
  constexpr int reach =
      3;  // texels each way over which a slope is measured, to hide whole-number steps
  const std::vector<Rgba> cells = gather(mirror, "terrain", grid, {v1::GROUND_SOIL, 112});
  std::vector<Rgba> texels(cells.size());
  for (int y = 0; y < grid.rows; y++) {
    for (int x = 0; x < grid.columns; x++) {
      const auto height = [&](int step) {
        return cells[std::clamp(y + step, 0, grid.rows - 1) * grid.columns +
                     std::clamp(x + step, 0, grid.columns - 1)][1];
      };
      int rise = 0;
      for (int step = 1; step <= reach; step++) rise += height(step) - height(-step);
      const Rgba& cell = cells[y * grid.columns + x];
      texels[y * grid.columns + x] = {
          solidity[cell[0] % solidity.size()], byte(cell[0] == v1::GROUND_REEF ? 255 : 0), cell[1],
          byte(128 + std::clamp(rise * 3 / (4 << grid.level), -48, 48))};
    }
  }
  return texels;
}

std::vector<Rgba> cover_texels(const Mirror& mirror, const Grid& grid, bool is_darkened) {
  std::vector<Rgba> texels = gather(mirror, "plants", grid);
  const std::vector<Rgba> seen =
      is_darkened ? gather(mirror, "sight", grid) : std::vector<Rgba>(grid.size(), {1, 1});
  for (std::size_t index = 0; index < texels.size(); index++)
    texels[index] = {byte(texels[index][0] * 17), byte(seen[index][0] * 255),
                     byte(seen[index][1] * 255)};
  return texels;
}

/// Lays a colour over a texel that is already multiplied by its opacity.
void lay_over(Rgba& texel, Rgba colour, int opacity) {
  for (std::size_t channel = 0; channel < texel.size(); channel++) {
    texel[channel] =
        byte(texel[channel] + (colour[channel] - texel[channel]) * std::min(opacity, 255) / 255);
  }
}

/// Lays a scent over the texels, more opaque with each step of strength above `faintest`.
template <typename ColourOf>
void lay_scent(std::vector<Rgba>& texels, const std::vector<Rgba>& scent, int faintest,
               int full_opacity, const ColourOf& colour_of) {
  constexpr int strongest = 24;
  for (std::size_t index = 0; index < texels.size(); index++) {
    const int above = scent[index][0] - faintest;
    if (above > 0)
      lay_over(texels[index], colour_of(scent[index]),
               full_opacity * above * (above + 6) /
                   ((strongest - faintest) * (strongest - faintest + 6)));
  }
}

std::vector<Rgba> trail_texels(const Mirror& mirror, const Grid& grid, const Shown& shown) {
  const Palette palette(mirror);
  std::vector<Rgba> texels(grid.size());
  const auto owner = [&](const Rgba& sample) { return palette.of(sample[2]); };
  const auto brightened = [&](const Rgba& sample) {
    Rgba colour = owner(sample);
    lay_over(colour, rgba(0xffffff), sample[0] * 2);
    return colour;
  };
  if (shown.home) lay_scent(texels, gather(mirror, "home", grid), 4, 70, owner);
  if (shown.food) lay_scent(texels, gather(mirror, "food", grid), 6, 135, brightened);
  if (shown.attack)
    lay_scent(texels, gather(mirror, "attack", grid), 6, 150,
              [](const Rgba&) { return rgba(0xff2a1a); });
  if (!mirror.is_crowded()) return texels;
  const std::vector<Rgba> density = gather(mirror, "density", grid);
  for (std::size_t index = 0; index < texels.size(); index++) {
    const auto [count, colony, species, unused] = density[index];
    if (count > 0)
      lay_over(texels[index], palette.of(colony, species), 90 + (count * 400 >> (2 * grid.level)));
  }
  return texels;
}

std::vector<Rgba> smell_texels(const Mirror& mirror, const Grid& grid) {
  std::vector<Rgba> texels(grid.size());
  for (const auto& [layer, colour] : {std::pair{"ant_smell", 0xffd060U},
                                      {"prey_smell", 0x90ffe0U},
                                      {"predator_smell", 0xff40a0U}}) {
    lay_scent(texels, gather(mirror, layer, grid), 1, 230,
              [tint = rgba(colour)](const Rgba&) { return tint; });
  }
  return texels;
}

}  // namespace

void use_with_camera(const Shader& shader, const Camera& camera, float pixels_per_point) {
  const Vec half_view = camera.window() * (0.5F / camera.scale());
  shader.use();
  glUniform2f(shader.uniform("centre"), camera.centre().x, camera.centre().y);
  glUniform2f(shader.uniform("half_view"), half_view.x, half_view.y);
  glUniform1f(shader.uniform("pixel"), 1 / (camera.scale() * pixels_per_point));
}

GroundRenderer::GroundRenderer() { upload(grain_, grain_side, make_grain(), GL_REPEAT); }

std::vector<std::string_view> GroundRenderer::layers_for(const Shown& shown) {
  std::vector<std::string_view> layers = {"terrain", "plants"};
  if (shown.home) layers.emplace_back("home");
  if (shown.food) layers.emplace_back("food");
  if (shown.attack) layers.emplace_back("attack");
  if (shown.sight || shown.fog) layers.emplace_back("sight");
  if (shown.smells) layers.insert(layers.end(), {"ant_smell", "prey_smell", "predator_smell"});
  return layers;
}

void GroundRenderer::refresh(const Mirror& mirror, const Area& area, const Shown& shown) {
  const auto version = [&](std::string_view name, bool is_shown = true) -> std::uint64_t {
    const int layer = mirror.layer_named(name);
    return layer >= 0 && is_shown ? mirror.version_of(layer) + 1 : 0;
  };
  if (land_.is_stale(grid_for(mirror, area, "terrain"), {version("terrain")}))
    land_.fill(land_texels(mirror, land_.grid()));
  if (cover_.is_stale(grid_for(mirror, area, "plants"),
                      {version("plants"), version("sight", shown.sight || shown.fog)})) {
    cover_.fill(cover_texels(mirror, cover_.grid(), shown.sight || shown.fog));
  }
  if (trails_.is_stale(
          grid_for(mirror, area, "food"),
          {version("home", shown.home), version("food", shown.food),
           version("attack", shown.attack), version("density", mirror.is_crowded())})) {
    trails_.fill(trail_texels(mirror, trails_.grid(), shown));
  }
  if (smells_.is_stale(shown.smells ? grid_for(mirror, area, "prey_smell") : Grid{},
                       {version("ant_smell", shown.smells), version("prey_smell", shown.smells),
                        version("predator_smell", shown.smells)})) {
    smells_.fill(shown.smells ? smell_texels(mirror, smells_.grid()) : std::vector<Rgba>(1));
  }
}

void GroundRenderer::draw(const Mirror& mirror, const Camera& camera, const Shown& shown,
                          float pixels_per_point) {
  refresh(mirror, camera.area(), shown);
  use_with_camera(shader_, camera, pixels_per_point);
  land_.bind(shader_, "land", 1);
  cover_.bind(shader_, "cover", 2);
  trails_.bind(shader_, "trails", 3);
  smells_.bind(shader_, "smells", 4);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, grain_.name());
  glUniform1i(shader_.uniform("grain"), 0);
  const Vec size{static_cast<float>(mirror.extent().width),
                 static_cast<float>(mirror.extent().height)};
  glUniform2f(shader_.uniform("world_size"), size.x, size.y);
  glUniform2f(shader_.uniform("grain_scale"), std::ceil(size.x / grain_cells) / size.x,
              std::ceil(size.y / grain_cells) / size.y);
  glUniform1i(shader_.uniform("wraps"), mirror.extent().wraps ? 1 : 0);
  glUniform1f(shader_.uniform("land_texel"), static_cast<float>(1 << land_.grid().level));
  glDisable(GL_BLEND);
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace formicary::viewer
