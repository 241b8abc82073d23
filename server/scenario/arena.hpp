// The ground that a match is played on: generated alike for every seat, or given with prizes added.
#pragma once

#include "scenario/landscape.hpp"

namespace formicary {

constexpr double prize_radius = 8;  // cells

/// An island of equal slices, one for each seat, whose left and right halves mirror each other. If
/// the prize stays, it is the last pile.
Landscape generate_arena(const Settings& settings, std::uint64_t seed);

/// The same spot in each slice of an island: so far round it, in turns, and so far out, as a share
/// of its radius.
std::vector<PrizePlace> places_in_every_slice(const Settings& settings, double turns, double out);

/// Adds the prize, or the places of prizes that move, where the colonies' walks are most nearly
/// equal, and short.
void add_prizes(const Settings& settings, Landscape& land);

}  // namespace formicary
