// The state of a game is kept in the messages that store it. This hashes them, and checks them.
#pragma once

#include <cstdint>

#include "game/state.hpp"

namespace formicary::game {

std::uint64_t hash_of(const Roster& roster);

/// Throws InputError unless a loaded world's game is one that the rules can carry on with.
void check_game(const State& state);

}  // namespace formicary::game
