// The panels over a world, one to a source file.
#pragma once

#include <memory>

#include "viewer/panels/server_slider.hpp"
#include "viewer/render/view_texture.hpp"
#include "viewer/ui_context.hpp"

namespace formicary::viewer {

// In points at scale 1.
constexpr float panel_margin = 10;
constexpr float below_top_bar = 60;

/// A panel with whatever it keeps between frames. It outlasts a lost link, but not its world.
class Panel {
 public:
  virtual ~Panel() = default;
  /// In every frame, even while the panels are hidden.
  virtual void update(const UiContext& /*ui*/) {}
  virtual void draw(const UiContext& ui) = 0;
};
using PanelPtr = std::unique_ptr<Panel>;

/// For a panel that keeps nothing, and so is only a function.
template <void (*Draw)(const UiContext&)>
PanelPtr make_stateless() {
  struct Stateless : Panel {
    void draw(const UiContext& ui) override { Draw(ui); }
  };
  return std::make_unique<Stateless>();
}

void top_bar(const UiContext& ui);
/// On the right: the chosen colony, the standings and the minimap.
PanelPtr make_side_bar();
/// On the left: the tool bar, and beside it the open drawer or else the tool's options.
PanelPtr make_drawers();
/// Events and chat.
PanelPtr make_feed_panel();
/// At the top, in the middle: an attack, a refusal, and why the world stands still.
void banners(const UiContext& ui);
/// At the bottom, in the middle: a replay's timeline, a creature, or a hint.
PanelPtr make_bottom_panel();
/// In the middle: a lobby, a result, news, or an offer of a new colony.
PanelPtr make_game_panel();

// The parts of those.
PanelPtr make_colony_section();
/// The rates and castes of the chosen colony's nests, of which there must be one.
void breeding_section(const UiContext& ui, const v1::Household& household, ServerSliders& sliders);
/// Returns where it starts at the top.
float minimap_panel(const UiContext& ui, ViewTexture& picture);
/// Returns where it ends on the right.
float tool_bar(const UiContext& ui);
void tool_options(const UiContext& ui);
PanelPtr make_charts_drawer();
void view_drawer(const UiContext& ui);
PanelPtr make_rules_drawer();
void help_drawer(const UiContext& ui);
/// A planner's tasks and memories.
void mind_section(const v1::Mind& mind);
void lobby(const UiContext& ui);
void result_table(const v1::GameResult& result);

}  // namespace formicary::viewer
