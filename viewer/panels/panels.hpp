// The panels over a world, one to a source file.
#pragma once

#include <memory>

#include "viewer/panels/server_slider.hpp"
#include "viewer/render/view_texture.hpp"
#include "viewer/ui_context.hpp"

namespace formicary::viewer {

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
/// On the right of a large screen: the chosen colony, the standings and the minimap.
PanelPtr make_side_bar();
/// On the left or, on a compact screen, at the bottom.
void tool_bar(const UiContext& ui);
/// Beside the tool bar: the open drawer, or else the tool's options.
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
void routes_section(const UiContext& ui, const v1::Household& household);
void standings_section(const UiContext& ui);
/// The rates and castes of the chosen colony's nests, of which there must be one.
void breeding_section(const UiContext& ui, const v1::Household& household, ServerSliders& sliders);
float minimap_width(const Extent& extent);
void minimap(const UiContext& ui, ViewTexture& picture);
void tool_options(const UiContext& ui);
PanelPtr make_charts_drawer();
void view_drawer(const UiContext& ui);
PanelPtr make_rules_drawer();
/// The buttons that set several rules at once, or call weather.
void presets_section(const UiContext& ui);
/// On a compact screen: what a large one has in its side bar, and in the rest of its top bar.
PanelPtr make_colony_drawer();
PanelPtr make_more_drawer();
void help_drawer(const UiContext& ui);
/// A planner's tasks and memories.
void mind_section(const v1::Mind& mind);
void lobby(const UiContext& ui);
/// Only the ladder's ratings are for showing; a world's own count the matches of that world alone.
void result_table(const v1::GameResult& result, bool is_from_the_ladder = false);
/// For a player of a match: the link that brings friends, and the switch for a live view.
void invitation_to_the_match(const UiContext& ui);
void live_view_switch(const UiContext& ui);

}  // namespace formicary::viewer
