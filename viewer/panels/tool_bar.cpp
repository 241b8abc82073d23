#include <fmt/format.h>

#include "common/limits.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

void species_choice(Choices& choices, const Mirror& mirror) {
  for (int species = 0; species < mirror.world().species_size(); species++) {
    ImGui::PushID(species);
    ImGui::RadioButton("", &choices.species, species);
    ImGui::SameLine();
    text(mirror.world().species(species).name());
    ImGui::PopID();
  }
  const int castes = mirror.world().castes_size();
  if (choices.species == 0 && castes > 1) {
    dim_text("Of the caste");
    for (int caste = 0; caste < castes; caste++) {
      ImGui::PushID(caste);
      ImGui::RadioButton("##caste", &choices.caste, caste);
      ImGui::SameLine();
      text(mirror.world().castes(caste).name());
      ImGui::PopID();
    }
  }
  ImGui::SliderInt("##count", &choices.count, 1, 1000, "%d at a time",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
}

}  // namespace

void tool_options(const UiContext& ui) {
  Choices& choices = ui.choices;
  const Tool tool = choices.tool;
  text(describe(tool).name);
  wrapped_text(describe(tool).help, true);
  ImGui::PushItemWidth(-FLT_MIN);
  if (tool != Tool::queen_site && tool != Tool::colony) {
    ImGui::SliderFloat("##width", &choices.brush_width, 1, limits::stroke_width_cells,
                       "%.0f cells wide", ImGuiSliderFlags_AlwaysClamp);
  }
  if (describe(tool).layer != nullptr) {
    ImGui::Checkbox("Keep as a route (V)", &choices.standing);
    tooltip(
        "A route is painted again every few seconds, for an upkeep, until you erase or drop it.");
    if (tool != Tool::keep_out) ImGui::Checkbox("Point backward", &choices.reverse);
  } else if (tool == Tool::food) {
    ImGui::SliderFloat("##energy", &choices.food_energy, 10, 50'000, "%.0f energy",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
  } else if (tool == Tool::wall) {
    for (const auto& [name, ground] : {std::pair{"Rock", v1::GROUND_ROCK},
                                       {"Water", v1::GROUND_WATER},
                                       {"Reef", v1::GROUND_REEF}}) {
      ImGui::RadioButton(name, &choices.ground, ground);
    }
  } else if (tool == Tool::spawn) {
    species_choice(choices, ui.mirror);
  }
  ImGui::PopItemWidth();
}

float tool_bar(const UiContext& ui) {
  constexpr int with_keys = 10;
  const v1::Role role = ui.session.identity().role();
  if (role < v1::ROLE_PLAYER || ui.mirror.pace().has_replay()) return points(panel_margin);
  begin_panel("tools", {points(panel_margin), points(below_top_bar)}, {0, 0}, 0,
              ImGui::GetIO().DisplaySize.y - points(below_top_bar + panel_margin));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {points(3), points(3)});
  int number = 0;
  for (const ToolDescription& description : tools) {
    number++;
    if (role < description.role) continue;
    if (description.tool == Tool::food) ImGui::Dummy({0, points(5)});
    if (toggle_button(description.icon, ui.choices.tool == description.tool,
                      {points(34), points(29)})) {
      ui.choices.tool = description.tool;
      ui.choices.drawer = Drawer::none;
    }
    tooltip(fmt::format("{}{}\n{}", description.name,
                        number <= with_keys ? fmt::format(" ({})", number % with_keys) : "",
                        description.help));
    if (number > with_keys) continue;
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddText(
        nullptr, points(10), {corner.x + points(2), corner.y + points(1)}, colour_of(0x808690),
        std::to_string(number % with_keys).c_str());
  }
  ImGui::PopStyleVar();
  const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
  ImGui::End();
  return right + points(6);
}

}  // namespace formicary::viewer
