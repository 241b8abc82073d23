#include "viewer/render/view_texture.hpp"

#include <algorithm>
#include <utility>

#include "common/units.hpp"

namespace formicary::viewer {
namespace {

constexpr int most_texels_across = 2048;

/// The cell in the middle of each texel along one axis.
std::vector<int> cells_along(int first, int count, int level, int size, bool wraps) {
  std::vector<int> cells(count);
  for (int index = 0; index < count; index++) {
    const int cell = first + (index << level) + (1 << level) / 2;
    cells[index] = wraps ? wrap(cell, size) : std::clamp(cell, 0, size - 1);
  }
  return cells;
}

/// The best tile that there is for a cell, and its level.
std::pair<const std::string*, int> find_tile(const Mirror& mirror, int layer, int finest, int x,
                                             int y) {
  for (const int difference : {0, 1, -1, 2, 3, 4, 5, 6, 7}) {
    const int level = finest + difference;
    if (level < 0) continue;
    if (const std::string* tile =
            mirror.tile({layer, level, {(x >> level) / tile_side, (y >> level) / tile_side}}))
      return {tile, level};
  }
  return {nullptr, 0};
}

}  // namespace

Grid grid_for(const Mirror& mirror, const Area& area, std::string_view layer) {
  const int index = mirror.layer_named(layer);
  int level = index < 0 ? coarsest_level : mirror.level_of(index);
  while ((std::max(area.width, area.height) >> level) > most_texels_across - 2) level++;
  return {area.left >> level << level, area.top >> level << level, (area.width >> level) + 2,
          (area.height >> level) + 2, level};
}

std::vector<Rgba> gather(const Mirror& mirror, std::string_view layer, const Grid& grid,
                         std::optional<int> level_wanted) {
  std::vector<Rgba> texels(grid.size());
  const int index = mirror.layer_named(layer);
  if (index < 0) return texels;
  const Extent& world = mirror.extent();
  const std::vector<int> columns =
      cells_along(grid.left, grid.columns, grid.level, world.width, world.wraps);
  const int finest = level_wanted.value_or(mirror.level_of(index));
  const int run_cells =
      tile_side << std::max(0, finest - 1);  // no tile that may be used is smaller
  auto texel = texels.begin();
  for (const int y : cells_along(grid.top, grid.rows, grid.level, world.height, world.wraps)) {
    for (auto column = columns.begin(); column != columns.end();) {
      const auto [tile, level] = find_tile(mirror, index, finest, *column, y);
      const std::size_t channels =
          tile == nullptr ? 0 : std::min(texel->size(), tile->size() / tile_samples);
      const int row = (y >> level) % tile_side * tile_side;
      for (const int start = *column / run_cells * run_cells;
           column != columns.end() && *column >= start && *column < start + run_cells;
           ++column, ++texel) {
        for (std::size_t channel = 0; channel < channels; channel++) {
          (*texel)[channel] = static_cast<std::uint8_t>(
              (*tile)[channel * tile_samples + row + (*column >> level) % tile_side]);
        }
      }
    }
  }
  return texels;
}

std::vector<Rgba> gather_sight(const Mirror& mirror, const Grid& grid) {
  std::vector<Rgba> texels = gather(mirror, "sight", grid);
  const Extent& world = mirror.extent();
  const int texel_cells = 1 << grid.level;
  for (int index = 0; !world.wraps && index < std::ssize(texels); index++) {
    const int x = grid.left + index % grid.columns * texel_cells;
    const int y = grid.top + index / grid.columns * texel_cells;
    if (x < -texel_cells || y < -texel_cells || x >= world.width + texel_cells ||
        y >= world.height + texel_cells)
      texels[index] = {};
  }
  return texels;
}

std::uint64_t version_of(const Mirror& mirror, std::string_view layer, bool is_shown) {
  const int index = mirror.layer_named(layer);
  return index >= 0 && is_shown ? mirror.version_of(index) + 1 : 0;
}

void blur(std::vector<float>& values, int columns) {
  std::vector<float> across = values;
  for (std::size_t start = 0; start < values.size(); start += columns) {
    for (std::size_t index = start + 1; index + 1 < start + columns; index++)
      across[index] = (values[index - 1] + values[index] + values[index + 1]) * (1.0F / 3);
  }
  for (std::size_t index = columns; index + columns < values.size(); index++)
    values[index] =
        (across[index - columns] + across[index] + across[index + columns]) * (1.0F / 3);
}

bool ViewTexture::is_stale(const Grid& grid, std::vector<std::uint64_t> inputs) {
  const bool stale = grid != grid_ || inputs != inputs_;
  grid_ = grid;
  inputs_ = std::move(inputs);
  return stale;
}

void ViewTexture::fill(const std::vector<Rgba>& texels) {
  upload(texture_, grid_.columns, texels, GL_CLAMP_TO_EDGE);
}

void ViewTexture::bind(const Shader& shader, const std::string& name, int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  glUniform1i(shader.uniform(name.c_str()), unit);
  glUniform4f(shader.uniform((name + "_window").c_str()), static_cast<float>(grid_.left),
              static_cast<float>(grid_.top), 1 / static_cast<float>(grid_.columns << grid_.level),
              1 / static_cast<float>(grid_.rows << grid_.level));
}

void upload(const Texture& texture, int columns, const std::vector<Rgba>& texels, GLint wrap_mode) {
  glBindTexture(GL_TEXTURE_2D, texture.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, columns, static_cast<GLsizei>(texels.size() / columns),
               0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
  if (wrap_mode == GL_REPEAT) glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                  wrap_mode == GL_REPEAT ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap_mode);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap_mode);
}

}  // namespace formicary::viewer
