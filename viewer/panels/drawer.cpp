#include <map>

#include "viewer/panels/admin_drawer.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

class Drawers : public Panel {
 public:
  Drawers() {
    kinds_[Drawer::none] = {"tool", 210, make_stateless<tool_options>()};
    kinds_[Drawer::charts] = {"Charts", 520, make_charts_drawer()};
    kinds_[Drawer::view] = {"What is shown", 250, make_stateless<view_drawer>()};
    kinds_[Drawer::rules] = {"Rules", 340, make_rules_drawer()};
    kinds_[Drawer::admin] = {"Server", 560, std::make_unique<AdminDrawer>()};
    kinds_[Drawer::help] = {"Help", 470, make_stateless<help_drawer>()};
  }

  void update(const UiContext& ui) override {
    for (const auto& [drawer, kind] : kinds_) kind.content->update(ui);
  }

  void draw(const UiContext& ui) override {
    const float left = tool_bar(ui);
    const Drawer which = ui.choices.drawer;
    // Without a link, a drawer would cover the panel that says why.
    if (!ui.session.is_linked() || (which == Drawer::none && ui.choices.tool == Tool::look)) return;
    const auto& [name, width, content] = kinds_.at(which);
    begin_panel(name, {left, points(below_top_bar)}, {0, 0}, points(width),
                ImGui::GetIO().DisplaySize.y - points(below_top_bar + panel_margin));
    if (which != Drawer::none) {
      text(name);
      right_aligned("\uf00d");
      if (ImGui::IsItemClicked()) ui.choices.drawer = Drawer::none;
      ImGui::Separator();
    }
    content->draw(ui);
    ImGui::End();
  }

 private:
  struct Kind {
    const char* title = "";
    float width = 0;
    PanelPtr content;
  };
  std::map<Drawer, Kind> kinds_;
};

}  // namespace

PanelPtr make_drawers() { return std::make_unique<Drawers>(); }

}  // namespace formicary::viewer
