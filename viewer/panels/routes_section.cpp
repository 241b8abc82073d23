#include <fmt/format.h>

#include <cmath>

#include "common/units.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr double lit_seconds = 3;  // after a click

/// Such as "Food 3: north-east, 80", by where its end lies from its start.
std::string name_of(const v1::Route& route) {
  constexpr std::array ways = {"east", "south-east", "south", "south-west",
                               "west", "north-west", "north", "north-east"};
  const auto& corners = route.stroke().points();
  const Vec way = (vec_of(*corners.rbegin()) - vec_of(corners[0])) * (route.reverse() ? -1 : 1);
  const auto eighth =
      static_cast<int>(std::lround(std::atan2(way.y, way.x) / full_turn * ways.size()));
  return fmt::format(
      "{} {}{}{}", as_label(route.layer()), route.number(), route.is_unpaid() ? ", unpaid" : "",
      length(way) < 1
          ? ""
          : fmt::format(": {}, {:.0f}", ways.at(wrap(eighth, ways.size())), length(way)));
}

}  // namespace

void routes_section(const UiContext& ui, const v1::Household& household) {
  const float reserved = icon_button_width() + ImGui::GetStyle().ItemSpacing.x;
  for (const v1::Route& route : household.routes()) {
    const auto number = static_cast<int>(route.number());
    if (row_button(number, false, reserved)) {
      ui.choices.lit_route = route.number();
      ui.choices.lit_until = ImGui::GetTime() + lit_seconds;
      if (is_compact()) ui.choices.drawer = Drawer::none;
    } else if (ImGui::IsItemHovered() && !has_fingers()) {
      ui.choices.lit_route = route.number();
      ui.choices.lit_until = ImGui::GetTime() + 2 * ImGui::GetIO().DeltaTime;
    }
    tooltip("A route: which way it leads, and for how many cells");
    name_text(name_of(route), reserved, true);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - icon_button_width());
    ImGui::PushID(number);
    // The first click may have moved the next route under the pointer.
    if (icon_button("\uf1f8", "Drop this route") && !is_a_repeated_click()) {
      v1::Command command;
      command.mutable_drop_route()->set_colony(household.colony());
      command.mutable_drop_route()->set_route(route.number());
      ui.session.send(command);
    }
    ImGui::PopID();
  }
}

}  // namespace formicary::viewer
