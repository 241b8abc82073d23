#include "viewer/render/ground.hpp"

#include <utility>

#include "viewer/render/glow.hpp"
#include "viewer/render/land.hpp"
#include "viewer/render/textures.hpp"

namespace formicary::viewer {
namespace {

// Before each picture repeats.
constexpr float grain_cells = 256;
constexpr float detail_cells = 32;
constexpr float details_from = 0.3F;  // cells in a pixel; ground.frag has faded them out by then
constexpr float fog_steps_per_second = 400;

std::vector<Rgba> cover_texels(const Mirror& mirror, const Grid& grid, bool is_fogged) {
  std::vector<Rgba> texels = gather(mirror, "plants", grid);
  const std::vector<Rgba> sight =
      is_fogged ? gather_sight(mirror, grid) : std::vector<Rgba>(grid.size(), {1, 1});
  std::array<std::vector<float>, 2> soft;
  for (std::size_t channel = 0; channel < soft.size(); channel++) {
    for (const Rgba& texel : sight) soft.at(channel).push_back(texel[channel] == 0 ? 0 : 255);
    blur(soft.at(channel), grid.columns);
  }
  constexpr std::uint8_t usual_plants = 8;  // where they cannot be seen
  for (std::size_t index = 0; index < texels.size(); index++) {
    const int plants = sight[index][0] == 0 ? usual_plants : texels[index][0];
    texels[index] = {byte(static_cast<float>(plants) * 17), byte(soft[0][index]),
                     byte(soft[1][index])};
  }
  return texels;
}

void bind_repeating(const Shader& shader, const std::string& name, const Texture& texture, int unit,
                    Vec world, float cells) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glUniform1i(shader.uniform(name.c_str()), unit);
  // It must fit the world a whole number of times, or the seam would show.
  const auto scale = [&](float size) {
    return size == 0 ? 1 / cells : std::max(1.0F, std::round(size / cells)) / size;
  };
  glUniform2f(shader.uniform((name + "_scale").c_str()), scale(world.x), scale(world.y));
}

}  // namespace

GroundRenderer::GroundRenderer() {
  upload(grain_, grain_side, make_grain(), GL_REPEAT);
  upload(detail_, detail_side, make_detail(), GL_REPEAT);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_.name());
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
  glEnableVertexAttribArray(0);
}

void GroundRenderer::forget() {
  for (ViewTexture* texture : {&land_, &cover_, &glow_}) texture->is_stale({}, {});
}

void GroundRenderer::refresh_land(const RenderContext& render) {
  const bool is_tilted = render.camera.tilt() > 0;
  const Grid grid = grid_for(render.mirror, render.camera.area(), "terrain");
  if (!land_.is_stale(grid, {version_of(render.mirror, "terrain"), is_tilted ? 1U : 0U})) return;
  Land land = make_land(render.mirror, grid);
  land_.fill(land.texels);
  // From straight above, one square will do.
  const Relief flat{{static_cast<float>(grid.left), static_cast<float>(grid.top)},
                    static_cast<float>(std::max(grid.columns, grid.rows) << grid.level),
                    2,
                    2,
                    {0, 0, 0, 0}};
  const Relief& mesh = is_tilted ? land.relief : flat;
  std::vector<float> corners;
  std::vector<GLuint> indices;
  // The far rows come first, so the near ones hide them with no depth buffer.
  for (int row = 0; row < mesh.rows; row++) {
    for (int column = 0; column < mesh.columns; column++) {
      const GLuint here = row * mesh.columns + column;
      const GLuint below = here + mesh.columns;
      const Vec place =
          mesh.corner + Vec{static_cast<float>(column), static_cast<float>(row)} * mesh.step;
      corners.insert(corners.end(), {place.x, place.y, mesh.elevations[here]});
      if (row + 1 < mesh.rows && column + 1 < mesh.columns)
        indices.insert(indices.end(), {here, here + 1, below, here + 1, below + 1, below});
    }
  }
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size() * sizeof(float)),
               corners.data(), GL_DYNAMIC_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
               indices.data(), GL_DYNAMIC_DRAW);
  index_count_ = static_cast<GLsizei>(indices.size());
  render.camera.set_relief(std::move(land.relief));
}

void GroundRenderer::refresh_cover(const RenderContext& render) {
  const Grid before = cover_.grid();
  const Grid grid = grid_for(render.mirror, render.camera.area(), "plants");
  if (cover_.is_stale(grid, {version_of(render.mirror, "plants"),
                             version_of(render.mirror, "sight", render.is_fogged)}))
    cover_wanted_ = cover_texels(render.mirror, grid, render.is_fogged);
  const float seconds = std::abs(render.seconds - std::exchange(cover_seconds_, render.seconds));
  if (grid != before) {
    cover_shown_ = cover_wanted_;
  } else if (cover_shown_ == cover_wanted_) {
    return;
  }
  const int most = static_cast<int>(std::min(seconds, 1.0F) * fog_steps_per_second) + 1;
  for (std::size_t index = 0; index < cover_shown_.size(); index++) {
    for (std::size_t channel = 0; channel < 3; channel++) {
      std::uint8_t& shown = cover_shown_[index][channel];
      shown = static_cast<std::uint8_t>(
          shown + std::clamp(cover_wanted_[index][channel] - shown, -most, most));
    }
  }
  cover_.fill(cover_shown_);
}

void GroundRenderer::draw(RenderContext& render) {
  refresh_land(render);
  refresh_cover(render);
  if (glow_.is_stale(grid_for(render.mirror, render.camera.area(), "food"), glow_inputs(render)))
    glow_.fill(glow_texels(render, glow_.grid()));
  const Shader& shader = render.cells_per_pixel() < details_from ? near_shader_ : far_shader_;
  render.use(shader);
  land_.bind(shader, "land", 1);
  cover_.bind(shader, "cover", 2);
  glow_.bind(shader, "glow", 3);
  const Extent& world = render.mirror.extent();
  const Vec period = world.wraps ? size_of(world) : Vec{};
  bind_repeating(shader, "detail", detail_, 4, period, detail_cells);
  bind_repeating(shader, "grain", grain_, 0, period, grain_cells);
  const Vec half = size_of(world) * 0.5F;
  constexpr float endless = 1e6;
  glUniform4f(shader.uniform("bounds"), half.x, half.y, world.wraps ? endless : half.x,
              world.wraps ? endless : half.y);
  glUniform1f(shader.uniform("land_texel"), static_cast<float>(1 << land_.grid().level));
  glUniform1f(shader.uniform("pivot"), render.camera.pivot());
  glDisable(GL_BLEND);
  glBindVertexArray(layout_.name());
  glDrawElements(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr);
  render.draw_calls++;
}

}  // namespace formicary::viewer
