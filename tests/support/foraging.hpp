// Measures of how well whole colonies forage. docs/measurements.md defines each one.
#pragma once

#include "tests/support/world.hpp"

namespace formicary::test {

Scenario seeded(const std::string& name, std::uint64_t seed,
                const std::vector<std::string>& overrides = {});
/// One of tests/sim/scenes.
Scenario scene(const std::string& name, std::uint64_t seed,
               const std::vector<std::string>& overrides = {});
void advance(Game& game, int ticks);
/// By the first colony.
std::uint64_t loads_of(const Game& game);

struct Share {
  int part = 0;
  int whole = 0;

  double value() const { return static_cast<double>(part) / whole; }
};

struct Waste {
  Share milling;      // of ants, looked at for 10 s in each minute
  Share neglected;    // of near piles, looked at each minute: no load was taken in three minutes
  Share little_used;  // the same, where fewer than 30 were
  std::vector<v1::Statistics> minutes;  // at the end of each
};

/// Runs a world that wraps from its start to the last minute, and measures it from the first.
Waste waste_of(Game& game, int first_minute, int last_minute);

/// For `wall-across-trail`: loads in the minute from 30 s after the wall, over those in the minute
/// before it.
double share_after_wall(Game& game);

/// For `moving-food`: when its pile runs out another appears, 60 cells from it at that bearing.
/// Returns the seconds until 10 s bring half as many loads as the first pile's best 10 s, or 300.
int seconds_to_recover(Game& game, float degrees);

/// Paints a food stroke, and follows the searchers within 8 cells of its first half for 10 s.
/// Returns the share that go 25 cells along it.
Share share_taken_by_stroke(Game& game, Spot from, Spot to);

}  // namespace formicary::test
