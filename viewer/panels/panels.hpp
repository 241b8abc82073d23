// The panels, one to a source file. All but the last need the session to have a mirror.
#pragma once

#include "viewer/choices.hpp"
#include "viewer/session.hpp"

namespace formicary::viewer {

constexpr float panel_margin = 10;

void time_bar(Session& session);
/// Why the server has paused the world, and a replay's slider.
void pace_panel(Session& session);
void tool_bar(Choices& choices, const Session& session);
void colony_panel(Choices& choices, Session& session);
/// Part of the colony panel: sliders for the live parameters.
void rules_section(Session& session);
void notices_panel(const Session& session, Camera& camera);
void connection_panel(Session& session);

}  // namespace formicary::viewer
