#include <numbers>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void view_drawer(const UiContext& ui) {
  constexpr float degrees = 180 / std::numbers::pi_v<float>;
  Shown& shown = ui.choices.shown;
  for (auto& [label, is_on] : shown.scents) {
    std::string name = Fonts::current().drawable(label.substr(0, 32));
    std::erase(name, '#');  // which ImGui would take for the start of an id
    ImGui::Checkbox((name + "##scent").c_str(), &is_on);
  }
  if (!shown.fog) ImGui::Checkbox("The chosen colony's sight", &shown.sight);
  if (ui.mirror.statistics().has_sky()) ImGui::Checkbox("Night, snow and rain", &shown.sky);
  ImGui::Checkbox(with_key("Names of things", "L").c_str(), &shown.labels);
  live_view_switch(ui);
  ImGui::Separator();
  ImGui::PushItemWidth(-FLT_MIN);
  if (float tilt = ui.camera.tilt() * degrees;
      ImGui::SliderFloat("##tilt", &tilt, 0, Camera::steepest_tilt * degrees,
                         with_key("Tilt %.0f\u00b0", "T").c_str()))
    ui.camera.set_tilt(tilt / degrees);
  ImGui::SliderFloat("##scale", &ui.preferences.scale, Preferences::smallest_scale,
                     Preferences::largest_scale, "Interface %.2f\u00d7",
                     ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopItemWidth();
  ImGui::Checkbox("Hints for beginners", &ui.preferences.wants_hints);
  if (wide_button(with_key("\uf030  Save a screenshot", "F12")) && !is_a_repeated_click()) {
    ui.choices.drawer = Drawer::none;
    ui.shell_actions.frames_to_screenshot = 2;  // by when this drawer has gone
  }
}

}  // namespace formicary::viewer
