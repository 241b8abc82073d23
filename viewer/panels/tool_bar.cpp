#include <fmt/format.h>

#include <cmath>

#include "common/limits.hpp"
#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

template <typename Kinds>
std::vector<std::string> names_of(const Kinds& kinds) {
  std::vector<std::string> names;
  for (const auto& kind : kinds) names.push_back(kind.name());
  return names;
}

void species_choice(Choices& choices, const Mirror& mirror) {
  choose_among(names_of(mirror.world().species()), choices.species);
  if (choices.species == 0 && mirror.world().castes_size() > 1) {
    dim_text("Of the caste");
    choose_among(names_of(mirror.world().castes()), choices.caste);
  }
  ImGui::SliderInt("##count", &choices.count, 1, 1000, "%d at a time",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
}

/// Those for which the bar of a compact screen has no room.
void gods_tools(const UiContext& ui) {
  heading("A god's tools");
  ButtonRow row;
  for (const ToolDescription& one : tools) {
    if (one.role == v1::ROLE_GOD &&
        row.button(fmt::format("{} {}", one.icon, one.name), ui.choices.tool == one.tool))
      ui.choices.tool = one.tool;
  }
}

void key_in_the_corner(int digit) {
  const ImVec2 corner = ImGui::GetItemRectMin();
  ImGui::GetWindowDrawList()->AddText(nullptr, points(10),
                                      {corner.x + points(2), corner.y + points(1)},
                                      colour_of(0x808690), std::to_string(digit).c_str());
}

}  // namespace

void tool_options(const UiContext& ui) {
  Choices& choices = ui.choices;
  const Tool tool = choices.tool;
  text(describe(tool).name);
  dim_text(for_the_hand(describe(tool).help));
  ImGui::PushItemWidth(-FLT_MIN);
  if (tool != Tool::queen_site && tool != Tool::colony && tool != Tool::look &&
      tool != Tool::demolish) {
    ImGui::SliderFloat("##width", &choices.brush_width, 1, limits::stroke_width_cells,
                       "%.0f cells wide", ImGuiSliderFlags_AlwaysClamp);
  }
  if (describe(tool).layer != nullptr) {
    ImGui::Checkbox(with_key("Keep as a route", "V").c_str(), &choices.standing);
    tooltip(
        "A route is painted again every few seconds, for an upkeep, until you erase or drop it.");
    if (tool != Tool::keep_out) ImGui::Checkbox("Point backward", &choices.reverse);
  } else if (tool == Tool::food) {
    ImGui::SliderFloat("##energy", &choices.food_energy, 10, 50'000, "%.0f energy",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  } else if (tool == Tool::wall) {
    int kind = choices.ground - v1::GROUND_REEF;
    choose_among({"Reef", "Rock", "Water"}, kind);
    choices.ground = kind + v1::GROUND_REEF;
  } else if (tool == Tool::spawn) {
    species_choice(choices, ui.mirror);
  }
  ImGui::PopItemWidth();
  if (is_compact() && ui.session.is_a_god()) gods_tools(ui);
}

void tool_bar(const UiContext& ui) {
  constexpr int with_keys = 10;
  const v1::Role role = ui.session.identity().role();
  if (role < v1::ROLE_PLAYER || ui.mirror.pace().has_replay()) return;
  Layout& layout = ui.layout;
  if (!layout.begin("tools", {.column = layout.free,
                              .anchor = is_compact() ? Anchor::bottom : Anchor::top,
                              .is_a_bar = !is_compact(),
                              .padding = is_compact() ? 5.0F : 8.0F}))
    return;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {points(2), points(3)});
  const float seventh = std::floor((ImGui::GetContentRegionAvail().x - 6 * points(2)) / 7);
  const ImVec2 size = is_compact() ? ImVec2(seventh, 0) : ImVec2(points(36), points(29));
  int number = 0;
  for (const ToolDescription& one : tools) {
    number++;
    if (one.role > (is_compact() ? v1::ROLE_PLAYER : role)) continue;
    if (one.tool == Tool::food) ImGui::Dummy({0, points(3)});
    if (toggle_button(one.icon, ui.choices.tool == one.tool, size)) {
      ui.choices.tool = one.tool;
      if (ui.choices.drawer != Drawer::tool) ui.choices.drawer = Drawer::none;
    }
    const std::string key = std::to_string(number % with_keys);
    tooltip((number <= with_keys ? with_key(one.name, key.c_str()) : one.name) + "\n" +
            for_the_hand(one.help));
    if (is_compact()) ImGui::SameLine();
    if (!is_compact() && number <= with_keys) key_in_the_corner(number % with_keys);
  }
  if (is_compact()) {
    const ToolDescription& chosen = describe(ui.choices.tool);
    const bool is_a_gods = chosen.role == v1::ROLE_GOD;
    if (toggle_button(fmt::format("{}###options", is_a_gods ? chosen.icon : "\uf013").c_str(),
                      is_a_gods || ui.choices.drawer == Drawer::tool, size))
      toggle_drawer(ui, Drawer::tool);
    tooltip("The tool's options");
  }
  ImGui::PopStyleVar();
  const Column taken = layout.end();
  if (!is_compact()) layout.free.left = taken.right + points(6);
}

}  // namespace formicary::viewer
