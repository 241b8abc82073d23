#include "stream/view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "scenario/parameters.hpp"

namespace formicary {
namespace {

constexpr int terrain_samples_across = 800;
constexpr int other_samples_across = 400;
constexpr int body_margin_cells = 6;
constexpr int farthest_view_cells = 4 * limits::largest_world_cells;

}  // namespace

View checked_view(const v1::View& view) {
  for (const std::int64_t number :
       std::initializer_list<std::int64_t>{view.left(), view.top(), view.width(), view.height()}) {
    if (std::abs(number) > farthest_view_cells) {
      throw InputError(fmt::format("a view's place and size must be within {} cells, not {}",
                                   farthest_view_cells, number));
    }
  }
  if (const std::uint32_t colony = std::max({view.colony(), view.household(), view.side()});
      colony > limits::colonies)
    throw InputError(fmt::format("there is no colony {}", colony));
  std::set<int> layers;
  for (const std::uint32_t layer : view.layers()) {
    if (layer >= picture_layers().size())
      throw InputError(fmt::format("there is no layer {}", layer));
    layers.insert(static_cast<int>(layer));
  }
  return {
      {view.left(), view.top(), static_cast<int>(view.width()), static_cast<int>(view.height())},
      {layers.begin(), layers.end()},
      static_cast<int>(view.colony()),
      view.inspected(),
      view.overview(),
      static_cast<int>(view.household()),
      static_cast<int>(view.side())};
}

int level_for(const Extent& extent, const View& view, int layer) {
  const int cells =
      std::max(std::min(view.area.width, extent.width), std::min(view.area.height, extent.height));
  const int samples = layer == PICTURE_TERRAIN ? terrain_samples_across : other_samples_across;
  auto level = static_cast<int>(picture_layers()[layer].finest_level());
  while ((cells >> level) > samples) level++;
  return level;
}

std::vector<PictureKey> pictures_for(const Extent& extent, const View& view, bool with_density) {
  std::vector<PictureKey> keys;
  std::array<std::vector<TilePlace>, coarsest_level + 1> places;
  for (int layer = 0; layer < std::ssize(picture_layers()); layer++) {
    if (std::ranges::count(view.layers, layer) == 0 && (layer != PICTURE_DENSITY || !with_density))
      continue;
    const int level = level_for(extent, view, layer);
    const bool is_owned = layer >= PICTURE_SCENT && layer < PICTURE_GARDEN &&
                          scent_layers.at(layer - PICTURE_SCENT).is_owned();
    if (places.at(level).empty())
      std::ranges::sort(places.at(level) = tiles_in(extent, view.area, level));
    for (const TilePlace& place : places.at(level))
      keys.push_back({{layer, level, place}, is_owned ? view.colony : 0});
  }
  if (!view.has_overview) return keys;
  for (const int layer :
       std::initializer_list<int>{PICTURE_TERRAIN, PICTURE_DENSITY, PICTURE_SIGHT}) {
    const int level =
        std::max(overview_level(extent), static_cast<int>(picture_layers()[layer].finest_level()));
    for (const TilePlace& place : tiles_in(extent, {0, 0, extent.width, extent.height}, level))
      keys.push_back({{layer, level, place}, layer == PICTURE_SIGHT ? view.colony : 0});
  }
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

Area reach_of(const View& view) {
  return view.area.width == 0 || view.area.height == 0 ? Area{}
                                                       : widened(view.area, body_margin_cells);
}

std::vector<TilePlace> regions_for(const Extent& extent, const View& view) {
  return tiles_in(extent, reach_of(view), 0);
}

}  // namespace formicary
