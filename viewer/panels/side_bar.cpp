#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace formicary::viewer {
namespace {

constexpr float side_width = 250;
constexpr float room_for_a_minimap = 600;  // points of height

class ColonyDrawer : public Panel {
 public:
  void update(const UiContext& ui) override { colony_section_->update(ui); }

  void draw(const UiContext& ui) override {
    if (ui.colony() != nullptr) {
      colony_section_->draw(ui);
      ImGui::Separator();
    }
    standings_section(ui);
  }

 private:
  PanelPtr colony_section_ = make_colony_section();
};

class SideBar : public Panel {
 public:
  void update(const UiContext& ui) override { colony_.update(ui); }

  void draw(const UiContext& ui) override {
    if (is_compact()) return;
    Layout& layout = ui.layout;
    const Column column = layout.free.end(side_width);
    layout.free.right = column.left - points(6);
    const Column small = column.end(minimap_width(ui.mirror.extent()) / points(1) + 11);
    if (ImGui::GetIO().DisplaySize.y >= points(room_for_a_minimap) &&
        layout.begin("minimap", {.column = small, .anchor = Anchor::bottom, .padding = 5})) {
      minimap(ui, minimap_);
      layout.end();
    }
    if (ui.mirror.statistics().colonies().empty() || !layout.begin("side", {column})) return;
    colony_.draw(ui);
    layout.end();
  }

 private:
  ViewTexture minimap_;
  ColonyDrawer colony_;
};

}  // namespace

PanelPtr make_side_bar() { return std::make_unique<SideBar>(); }
PanelPtr make_colony_drawer() { return std::make_unique<ColonyDrawer>(); }

}  // namespace formicary::viewer
