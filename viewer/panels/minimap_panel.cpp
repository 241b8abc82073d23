#include <algorithm>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

float minimap_panel(const UiContext& ui, Minimap& minimap) {
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  if (display.y < points(560)) return display.y;
  const Extent& extent = ui.mirror.extent();
  const Vec world = size_of(extent);
  const float scale = std::min(points(230) / world.x, points(150) / world.y);
  const GLuint texture = minimap.refresh(ui.mirror, ui.choices.shown.fog);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {points(5), points(5)});
  begin_panel("minimap", {display.x - points(panel_margin), display.y - points(panel_margin)},
              {1, 1});
  ImGui::PopStyleVar();
  const Vec corner{ImGui::GetCursorScreenPos().x, ImGui::GetCursorScreenPos().y};
  const auto point_of = [&](Vec place) {
    return ImVec2(corner.x + place.x * scale, corner.y + place.y * scale);
  };
  ImGui::InvisibleButton("map", {std::max(1.0F, world.x * scale), std::max(1.0F, world.y * scale)});
  if (ImGui::IsItemActive()) {
    ui.choices.follows = false;
    ui.camera.fly_to((Vec{ImGui::GetMousePos().x, ImGui::GetMousePos().y} - corner) * (1 / scale));
  }

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Grid& grid = minimap.grid();
  // It is a pointer in some versions of ImGui, and a number in others.
  // NOLINTNEXTLINE(performance-no-int-to-ptr,cppcoreguidelines-pro-type-cstyle-cast)
  list.AddImageRounded((ImTextureID)std::uintptr_t{texture}, point_of({}), point_of(world), {0, 0},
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
  const float top = ImGui::GetWindowPos().y;
  ImGui::End();
  return top;
}

}  // namespace formicary::viewer
