// A texture that covers the view at one level of detail, filled from a mirror's tiles.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/mirror.hpp"
#include "viewer/render/gl.hpp"

namespace formicary::viewer {

using Rgba = std::array<std::uint8_t, 4>;

/// The texels of a view texture: `columns` x `rows` of 1 << level cells each, from a corner cell.
struct Grid {
  int left = 0;
  int top = 0;
  int columns = 1;
  int rows = 1;
  int level = 0;

  std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }
  bool operator==(const Grid&) const = default;
};

Grid grid_for(const Mirror& mirror, const Area& area, std::string_view layer);

/// A layer's first channels at every texel, by default from the view's level. Where a tile has not
/// come yet, one of another level stands in, and failing that zeros.
std::vector<Rgba> gather(const Mirror& mirror, std::string_view layer, const Grid& grid,
                         std::optional<int> level_wanted = {});
/// Past an edge, where `gather` would repeat the last samples, nothing is seen.
std::vector<Rgba> gather_sight(const Mirror& mirror, const Grid& grid);

class ViewTexture {
 public:
  /// Whether the grid, or anything in `inputs`, differs from the last time that this was asked.
  bool is_stale(const Grid& grid, std::vector<std::uint64_t> inputs);
  void fill(const std::vector<Rgba>& texels);
  void bind(const Shader& shader, const std::string& name, int unit) const;

  GLuint name() const { return texture_.name(); }
  const Grid& grid() const { return grid_; }

 private:
  Texture texture_;
  Grid grid_;
  std::vector<std::uint64_t> inputs_;
};

/// One that repeats also gets mipmaps.
void upload(const Texture& texture, int columns, const std::vector<Rgba>& texels, GLint wrap_mode);

inline std::uint8_t byte(float value) {
  return static_cast<std::uint8_t>(std::clamp(value, 0.0F, 255.0F));
}

/// Grows whenever a layer changes; 0 if it is not shown, or not there.
std::uint64_t version_of(const Mirror& mirror, std::string_view layer, bool is_shown = true);

/// Each value becomes the mean of the 3 x 3 around it.
void blur(std::vector<float>& values, int columns);

}  // namespace formicary::viewer
