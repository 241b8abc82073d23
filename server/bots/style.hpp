// What sets one kind of computer player apart from another.
#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "formicary/v1/command.pb.h"

namespace formicary::bots {

enum class Manner : std::uint8_t {
  plays,
  caretakes,  // keeps a colony fed, and leaves its player's choices alone
  idles,
  never_paints,
  keeps_rates_at_maximum,
};

/// Numbers of ants are multiples of those that a colony starts with.
struct Style {
  Manner manner = Manner::plays;
  int turns_per_move = 1;
  float ants_per_minute = 600;
  bool answers = true;  // what it makes of its rivals

  float scouts = 0.1F;  // that it keeps

  // The soldiers that it keeps, as a share of its ants.
  float soldiers = 0;
  float soldiers_for_each_rival = 1;  // soldier that it has seen
  float most_soldiers_bred = 0.5F;    // share of its births
  float ants_before_castes = 0;       // with fewer, it breeds only workers
  float most_soldiers = HUGE_VALF;    // share of its ants
  bool arms_first = true;             // under threat, it puts queens and upgrades off

  int routes_per_nest = 2;
  float loyalty = 1.3F;   // what a route is worth for having been paid for
  float trespass = 0.6F;  // what food is worth that is nearer to a foe's nest
  float second_best = 0;  // the least share of the best pile's worth at which another gets a route
  /// How much less food is worth where rivals are as mighty as the ants that it could send.
  float caution = 0.3F;

  int nests = 1;            // that it wants
  float ants_per_nest = 1;  // that it has before each queen

  std::vector<v1::Trait> upgrades;  // in order
  float ants_per_upgrade = 0.5F;

  float soldiers_to_raid =
      0.08F;                    // an outpost, besides those that match its defenders; 0 for never
  float soldiers_to_storm = 0;  // a nest at full health; 0 for never
  float soldiers_to_harry = 0;  // a rival's workers at their food; 0 for never
};

/// The name must be that of a computer. One that has no style of its own takes one by its luck.
Style style_named(std::string_view name, std::uint64_t luck);

/// An open world has no end, so a computer that plays there goes on expanding and upgrading.
Style for_an_open_world(Style style);

}  // namespace formicary::bots
