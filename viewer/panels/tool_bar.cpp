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
  ImGui::SliderInt("##count", &choices.count, 1, 1000, "%d at a time",
                   ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
}

void tool_options(Choices& choices, const Mirror& mirror) {
  const Tool tool = choices.tool;
  text(describe(tool).name);
  ImGui::PushTextWrapPos();
  dim_text(describe(tool).help);
  ImGui::PopTextWrapPos();
  ImGui::PushItemWidth(-FLT_MIN);
  if (tool != Tool::queen_site && tool != Tool::colony) {
    ImGui::SliderFloat("##width", &choices.brush_width, 1, limits::stroke_width_cells,
                       "%.0f cells wide", ImGuiSliderFlags_AlwaysClamp);
  }
  if (tool == Tool::food_trail || tool == Tool::attack_trail || tool == Tool::home_trail) {
    ImGui::Checkbox("Point backward", &choices.reverse);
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
    species_choice(choices, mirror);
  }
  ImGui::PopItemWidth();
}

}  // namespace

void tool_bar(Choices& choices, const Session& session) {
  constexpr float top = 60;
  constexpr int with_keys = 10;
  begin_panel("tools", {points(panel_margin), points(top)}, {0, 0});
  int number = 0;
  for (const ToolDescription& description : tools) {
    number++;
    if (session.identity().role() < role_for(description.tool)) continue;
    if (description.tool == Tool::food || description.tool == Tool::spawn) ImGui::Separator();
    if (toggle_button(description.icon, choices.tool == description.tool, {points(32), points(27)}))
      choices.tool = description.tool;
    tooltip(number <= with_keys ? fmt::format("{} ({})", description.name, number % with_keys)
                                : description.name);
  }
  const float right = ImGui::GetWindowPos().x + ImGui::GetWindowWidth();
  ImGui::End();
  if (choices.tool == Tool::look) return;
  begin_panel("tool options", {right + points(6), points(top)}, {0, 0}, points(200));
  tool_options(choices, *session.mirror());
  ImGui::End();
}

}  // namespace formicary::viewer
