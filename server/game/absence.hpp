// Players going and coming back, and the news that they get of the time between.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

void note_attendance(const Action& action, const v1::Attendance& command);
void dismiss_news(const Action& action, const v1::DismissNews& command);

/// Once a second: adds to the timeline of each colony whose player is away.
void follow_absences(const World& world, Roster& roster);

/// Keeps, for the absent player of a colony, an account of how it has fared.
void write_news(const World& world, Roster& roster, int colony);

}  // namespace formicary::game
