#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {

void drawer(const UiContext& ui, float left) {
  struct Kind {
    const char* title;
    float width;
    void (*draw)(const UiContext&);
  };
  // In the order of Drawer.
  constexpr std::array<Kind, 6> kinds = {{{"tool", 210, tool_options},
                                          {"Charts", 520, charts_drawer},
                                          {"What is shown", 250, view_drawer},
                                          {"Rules", 340, rules_drawer},
                                          {"Server", 560, admin_drawer},
                                          {"Help", 470, help_drawer}}};
  const Drawer which = ui.choices.drawer;
  if (which == Drawer::none && ui.choices.tool == Tool::look) return;
  const auto [name, width, draw] = kinds.at(static_cast<std::size_t>(which));
  begin_panel(name, {left, points(below_top_bar)}, {0, 0}, points(width),
              ImGui::GetIO().DisplaySize.y - points(below_top_bar + panel_margin));
  if (which != Drawer::none) {
    text(name);
    right_aligned("\uf00d");
    if (ImGui::IsItemClicked()) ui.choices.drawer = Drawer::none;
    ImGui::Separator();
  }
  draw(ui);
  ImGui::End();
}

bool is_time_to_ask(Papers& papers, const std::string& subject, double seconds) {
  double& next = papers.next_asking[subject];
  if (ImGui::GetTime() < next) return false;
  next = ImGui::GetTime() + seconds;
  return true;
}

}  // namespace formicary::viewer
