// What both a key and a button can do.
#pragma once

#include "viewer/ui_context.hpp"

namespace formicary::viewer {

void join(const UiContext& ui, int seat = 0);
void buy_upgrade(const UiContext& ui, int trait);
void toggle_recall(const UiContext& ui);
void toggle_tilt(const UiContext& ui);
void toggle_drawer(const UiContext& ui, Drawer drawer);

/// Whatever moves things on: founds a colony, gets ready, pauses or resumes, or asks for a rematch.
void do_main_action(const UiContext& ui);

/// Flies there, and close enough to see ants.
void go_to(const UiContext& ui, Vec place);
void go_to_next_nest(const UiContext& ui);
void go_to_last_event(const UiContext& ui);
void show_the_whole_world(const UiContext& ui);

/// The command that sets it.
v1::Command setting(const v1::Parameter& parameter, double value);

}  // namespace formicary::viewer
