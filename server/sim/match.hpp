// A match, from its lobby to its end. Each command throws as those in sim/checks.hpp do.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Lays a match out in an empty world. Those who have seats keep them.
void open_lobby(Engine& engine, const Landscape& landscape);

/// Returns the seat.
int take_seat(Engine& engine, const v1::Join& command);
/// In the lobby: gives it to the computer.
void leave_seat(Engine& engine, int colony);
void seat_computer(Engine& engine, const v1::SetComputer& command);
void set_ready(Engine& engine, const v1::Ready& command);
void start_match(Engine& engine);
void pause_match(Engine& engine, const v1::PauseMatch& command);
void rematch(Engine& engine);

/// Ends it if one side is left, or time is up.
void judge_match(Engine& engine);

}  // namespace formicary
