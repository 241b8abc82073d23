// The panels over a world, one to a source file.
#pragma once

#include "viewer/render/minimap.hpp"
#include "viewer/ui_context.hpp"

namespace formicary::viewer {

// In points at scale 1.
constexpr float panel_margin = 10;
constexpr float below_top_bar = 60;

void top_bar(const UiContext& ui);
/// Returns where it ends on the right.
float tool_bar(const UiContext& ui);
/// Returns where it starts at the top.
float minimap_panel(const UiContext& ui, Minimap& minimap);
/// The colony and the standings, down to `bottom`.
void side_bar(const UiContext& ui, float bottom);
/// Events and chat.
void feed_panel(const UiContext& ui);
/// At the top, in the middle: an attack, a refusal, and why the world stands still.
void banners(const UiContext& ui);
/// At the bottom, in the middle: a replay's timeline, a creature, or a hint.
void bottom_panel(const UiContext& ui);
/// A planner's tasks and memories, within another panel.
void mind_section(const v1::Mind& mind);
/// In the middle: a lobby, a result, news, or an offer of a new colony.
void game_panel(const UiContext& ui);
/// Whichever is open, or else the tool's options.
void drawer(const UiContext& ui, float left);

// The parts of those.
void colony_section(const UiContext& ui);
void standings_section(const UiContext& ui);
void tool_options(const UiContext& ui);
void charts_drawer(const UiContext& ui);
void view_drawer(const UiContext& ui);
void rules_drawer(const UiContext& ui);
void admin_drawer(const UiContext& ui);
void help_drawer(const UiContext& ui);
void lobby(const UiContext& ui);
void result_table(const v1::GameResult& result);
/// Asks for the records now and then.
void ladder(const UiContext& ui);

/// What an admin's pages work on. It needs no world.
struct AdminDesk {
  std::function<void(v1::Request, Session::Answer)> ask;
  Papers& papers;
  ShellActions& shell_actions;
  Dialog& dialog;
};
void worlds_page(const AdminDesk& ui);

/// True at the first call for a subject, and then every so many seconds.
bool is_time_to_ask(Papers& papers, const std::string& subject, double seconds);

}  // namespace formicary::viewer
