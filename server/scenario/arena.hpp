// The ground that a match is played on: generated alike for every seat, or given with a prize
// added.
#pragma once

#include "scenario/landscape.hpp"

namespace formicary {

/// An island that is the same from every seat, and to its left and right. The last pile is the
/// prize.
Landscape generate_arena(const Settings& settings, std::uint64_t seed);

/// Adds the prize where the colonies' walks to it are most nearly equal, and short.
void add_prize(const Settings& settings, Landscape& land);

}  // namespace formicary
