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
    kinds_[Drawer::tool] = {"Tools", 0, make_stateless<tool_options>()};
    kinds_[Drawer::colony] = {"Colony", 0, make_colony_drawer()};
    kinds_[Drawer::more] = {"More", 0, make_more_drawer()};
  }

  void update(const UiContext& ui) override {
    if (!is_compact() && ui.choices.drawer >= Drawer::tool) ui.choices.drawer = Drawer::none;
    for (const auto& [drawer, kind] : kinds_) kind.content->update(ui);
  }

  void draw(const UiContext& ui) override {
    const Drawer which = ui.choices.drawer;
    if (which == Drawer::none &&
        (is_compact() || ui.choices.tool == Tool::look || ui.choices.has_a_card))
      return;
    const auto& [name, width, content] = kinds_.at(which);
    if (!ui.layout.begin_sheet(name, {ui.layout.free.start(width)})) return;
    if (which != Drawer::none) {
      ImGui::AlignTextToFramePadding();
      text(name);
      ImGui::SameLine(ImGui::GetContentRegionMax().x - icon_button_width());
      if (icon_button("\uf00d", with_key("Close", "Escape"))) ui.choices.drawer = Drawer::none;
    }
    content->draw(ui);
    ui.layout.end();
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
