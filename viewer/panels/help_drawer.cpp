#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void help_drawer(const UiContext& ui) {
  constexpr std::array<std::pair<const char*, const char*>, 14> keys = {
      {{"Pan", "Right drag, W A S D, arrows"},
       {"Zoom; the whole world", "Wheel, Q E; Home"},
       {"Tilt", "T, Page Up, Page Down"},
       {"Tools; brush size", "1 to 0; [ ]"},
       {"Keep strokes as routes", "V"},
       {"Recall ants", "R"},
       {"Buy speed, health, bite, load", "Z X C B"},
       {"Next nest; last event", "N; J"},
       {"Follow the chosen creature", "F"},
       {"Ready, pause, rematch", "Space"},
       {"Chat", "Enter"},
       {"Hide the interface", "Tab"},
       {"Screenshot", "F12"},
       {"Let go; menu", "Escape"}}};
  text(
      "You never move an ant. You paint scent, and ants follow it: food trails to food, attack "
      "trails to war. "
      "What they bring home becomes workers, soldiers and scouts, queens who found nests, and "
      "upgrades, and it pays "
      "for your paint.");
  dim_text(
      "Close up, chevrons show which way a food trail leads, dots lead home, and red darts are "
      "attack scent.");
  ImGui::Checkbox(with_key("Name what is on the screen", "L").c_str(), &ui.choices.shown.labels);
  ImGui::Separator();
  if (has_fingers()) {
    labelled("Use the tool", "One finger");
    labelled("Pan and zoom", "Two fingers");
    return labelled("Learn what a control does", "Rest a finger on it");
  }
  for (const auto& [action, key] : keys) labelled(action, key);
  dim_text("Keys go by their place on a US keyboard.");
}

}  // namespace formicary::viewer
