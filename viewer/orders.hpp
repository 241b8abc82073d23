// What both a key and a button can do.
#pragma once

#include "viewer/desk.hpp"

namespace formicary::viewer {

void join(const Desk& desk, int seat = 0);
void buy_upgrade(const Desk& desk, int trait);
void toggle_recall(const Desk& desk);
void toggle_tilt(const Desk& desk);
void toggle_drawer(const Desk& desk, Drawer drawer);

/// Whatever moves things on: founds a colony, gets ready, pauses or resumes, or asks for a rematch.
void press_on(const Desk& desk);

/// Flies there, and close enough to see ants.
void go_to(const Desk& desk, Vec place);

}  // namespace formicary::viewer
