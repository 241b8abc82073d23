// The panels over a world, one to a source file.
#pragma once

#include "viewer/desk.hpp"
#include "viewer/render/minimap.hpp"

namespace formicary::viewer {

// In points at scale 1.
constexpr float panel_margin = 10;
constexpr float below_top_bar = 60;

void top_bar(const Desk& desk);
/// Returns where it ends on the right.
float tool_bar(const Desk& desk);
/// Returns where it starts at the top.
float minimap_panel(const Desk& desk, Minimap& minimap);
/// The colony and the standings, down to `bottom`.
void side_bar(const Desk& desk, float bottom);
/// Events and chat.
void feed_panel(const Desk& desk);
/// At the top, in the middle: an attack, a refusal, and why the world stands still.
void banners(const Desk& desk);
/// At the bottom, in the middle: a replay's timeline, a creature, or a hint.
void foot_panel(const Desk& desk);
/// A planner's tasks and memories, within another panel.
void mind_section(const v1::Mind& mind);
/// In the middle: a lobby, a result, news, or an offer of a new colony.
void game_panel(const Desk& desk);
/// Whichever is open, or else the tool's options.
void drawer(const Desk& desk, float left);

// The parts of those.
void colony_section(const Desk& desk);
void standings_section(const Desk& desk);
void tool_options(const Desk& desk);
void charts_drawer(const Desk& desk);
void view_drawer(const Desk& desk);
void rules_drawer(const Desk& desk);
void admin_drawer(const Desk& desk);
void help_drawer(const Desk& desk);
void lobby(const Desk& desk);
void result_table(const v1::GameResult& result);
/// Asks for the records now and then.
void ladder(const Desk& desk);

/// What an admin's pages work on. It needs no world.
struct AdminDesk {
  std::function<void(v1::Request, Session::Answer)> ask;
  Papers& papers;
  Wishes& wishes;
  Dialog& dialog;
};
void worlds_page(const AdminDesk& desk);

/// True at the first call for a subject, and then every so many seconds.
bool is_time_to_ask(Papers& papers, const std::string& subject, double seconds);

}  // namespace formicary::viewer
