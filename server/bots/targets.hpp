// Where a computer player would send its soldiers.
#pragma once

#include <vector>

#include "bots/turn.hpp"

namespace formicary::bots {

/// From the most urgent to the least.
enum class Aim : std::uint8_t {
  defend,  // a nest of its own
  raid,    // an outpost
  storm,   // a nest at full health
  harry,   // a rival's workers, at their food
};

struct Target {
  Aim aim = Aim::defend;
  Spot place;
  float soldiers = 0;  // that it would want for that
};

/// The best first.
std::vector<Target> targets_for(const Turn& turn);

}  // namespace formicary::bots
