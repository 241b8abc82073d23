// The state of a game is kept in the messages that store it. This hashes them, and checks them.
#pragma once

#include <cstdint>

#include "sim/state.hpp"

namespace formicary {

std::uint64_t hash_of(const v1::SavedPlay& play);
std::uint64_t hash_of(const v1::SavedGame& game);

/// Throws InputError unless a loaded world's game is one that the rules can carry on with.
void check_game(const State& state);

}  // namespace formicary
