#include <algorithm>

#include "common/units.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

/// Draws the whole world small, from the view's overview.
void refresh(ViewTexture& picture, const Mirror& mirror, bool is_fogged) {
  constexpr std::uint64_t snapshots_between = 4;
  constexpr std::array<std::uint32_t, 4> grounds = {0x46552b, 0x21543c, 0x85807a, 0x173f5c};
  const int level = overview_level(mirror.extent());
  const Grid grid{0, 0, divide_up(mirror.extent().width, 1 << level),
                  divide_up(mirror.extent().height, 1 << level), level};
  if (!picture.is_stale(grid, {mirror.snapshots() / snapshots_between})) return;
  std::vector<Rgba> texels = gather(mirror, "terrain", grid, level);
  const std::vector<Rgba> density = gather(mirror, "density", grid, level);
  const std::vector<Rgba> sight =
      is_fogged ? gather(mirror, "sight", grid, level) : std::vector<Rgba>(grid.size(), {1, 1});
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
  picture.fill(texels);
}

}  // namespace

float minimap_width(const Extent& extent) {
  const Vec world = size_of(extent);
  return std::min(points(230), points(150) * world.x / world.y);
}

void minimap(const UiContext& ui, ViewTexture& picture) {
  const Extent& extent = ui.mirror.extent();
  const Vec world = size_of(extent);
  const float scale = minimap_width(extent) / world.x;
  refresh(picture, ui.mirror, ui.choices.shown.fog);
  const Vec corner = vec_of(ImGui::GetCursorScreenPos());
  const auto point_of = [&](Vec place) {
    return ImVec2(corner.x + place.x * scale, corner.y + place.y * scale);
  };
  ImGui::InvisibleButton("map", {std::max(1.0F, world.x * scale), std::max(1.0F, world.y * scale)});
  if (ImGui::IsItemActive()) {
    ui.choices.follows = false;
    ui.camera.fly_to((vec_of(ImGui::GetMousePos()) - corner) * (1 / scale));
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Grid& grid = picture.grid();
  // It is a pointer in some versions of ImGui, and a number in others.
  // NOLINTNEXTLINE(performance-no-int-to-ptr,cppcoreguidelines-pro-type-cstyle-cast)
  list.AddImageRounded((ImTextureID)std::uintptr_t{picture.name()}, point_of({}), point_of(world),
                       {0, 0},
                       {world.x / static_cast<float>(grid.columns << grid.level),
                        world.y / static_cast<float>(grid.rows << grid.level)},
                       IM_COL32_WHITE, points(4));
  list.PushClipRect(point_of({}), point_of(world), true);
  if (const v1::Colony* colony =
          ui.mirror.colony(static_cast<int>(ui.mirror.household().colony()))) {
    for (const v1::Nest& nest : ui.mirror.household().nests()) {
      draw_emblem(list, point_of(vec_of(nest.place())), points(4.5F),
                  static_cast<int>(colony->number()), colour_of(0));
      draw_emblem(list, point_of(vec_of(nest.place())), points(3),
                  static_cast<int>(colony->number()), colour_of(colony->colour()));
    }
  }
  if (const std::optional<Notice>& alert = ui.session.alert(); alert && alert->place)
    list.AddCircle(point_of(*alert->place), points(3 + 10 * std::fmod(alert->age_seconds, 1.0F)),
                   colour_of(warning_red), 0, points(2));
  const Vec half = ui.camera.window() * (0.5F / ui.camera.scale());
  const Vec reach{half.x, half.y / std::cos(ui.camera.tilt())};
  for (int copy = extent.wraps ? 0 : 4; copy < (extent.wraps ? 9 : 5); copy++) {
    const int row = copy / 3;
    const Vec centre = ui.camera.centre() + Vec{static_cast<float>(copy % 3 - 1) * world.x,
                                                static_cast<float>(row - 1) * world.y};
    if (reach.x < world.x / 2)
      list.AddRect(point_of(centre - reach), point_of(centre + reach), colour_of(0xffffff, 0.8F));
  }
  list.PopClipRect();
}

}  // namespace formicary::viewer
