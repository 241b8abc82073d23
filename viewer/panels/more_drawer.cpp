#include <fmt/format.h>

#include "viewer/actions.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/status.hpp"

namespace formicary::viewer {
namespace {

void places(const UiContext& ui) {
  ButtonRow row;
  for (const auto& [label, go] : {std::pair("Whole world", &show_the_whole_world),
                                  {"Next nest", &go_to_next_nest},
                                  {"Last event", &go_to_last_event}}) {
    if (!row.button(label)) continue;
    go(ui);
    ui.choices.drawer = Drawer::none;
  }
}

class MoreDrawer : public Panel {
 public:
  void draw(const UiContext& ui) override {
    ButtonRow row;
    for (const DrawerButton& one : drawer_buttons(ui.session)) {
      if (row.button(fmt::format("{}  {}", one.icon, one.name))) ui.choices.drawer = one.drawer;
    }
    if (controls_time(ui)) {
      ButtonRow speeds;
      pace_buttons(ui, speeds);
    }
    heading("Go to");
    places(ui);
    minimap(ui, minimap_);
    ImGui::Separator();
    if (ui.mirror.statistics().has_sky()) {
      const auto [icons, name, details] = words_for(ui.mirror.statistics().sky());
      labelled(icons + name, details);
    }
    for (const auto& [count, name] : populations_of(ui.mirror)) labelled(as_label(name), count);
    dim_text(words_on_the_clock(ui));
    dim_text(words_on_the_link(ui.session));
  }

 private:
  ViewTexture minimap_;
};

}  // namespace

PanelPtr make_more_drawer() { return std::make_unique<MoreDrawer>(); }

}  // namespace formicary::viewer
