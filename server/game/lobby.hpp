// A match's seats and phases, from its lobby to its pauses. `actor` is as in Roster::colony_for.
// A seat that goes to a computer is left with the id 0, for the Game to replace.
#pragma once

#include "game/roster.hpp"

namespace formicary::game {

/// These two throw Refusal: outside a lobby, and before or after a match.
void need_lobby(const Roster& roster);
void need_play(const Roster& roster);

/// For a new match: those who had seats keep them, unless they have gone.
void keep_seats(Roster& roster, const std::array<ColonyRecord, OWNERS>& before);
/// Returns the seat.
int take_seat(Roster& roster, std::uint64_t actor, const v1::Join& command);
/// Gives it to the computer.
void leave_seat(Roster& roster, int colony);
void seat_computer(Roster& roster, std::uint64_t actor, const v1::SetComputer& command);
void set_ready(Roster& roster, std::uint64_t actor, const v1::Ready& command);
void start_match(Roster& roster);
/// Each player may take `pauses` in a match.
void pause_match(Roster& roster, std::uint64_t actor, const v1::PauseMatch& command, int pauses);

}  // namespace formicary::game
