// What sets one kind of computer player apart from another.
#pragma once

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

  int routes_per_nest = 2;
  /// It keeps away from food where it has fewer ants than this, for each of a rival's.
  float odds_for_food = 0;

  int nests = 1;            // that it wants
  float ants_per_nest = 2;  // that it has before each queen

  std::vector<v1::Trait> upgrades;  // in order
  float ants_per_upgrade = 2;

  float ants_to_attack = 0;  // 0 for never
  float lead_to_attack = 0;  // its score, for each point of its target's
};

/// The name must be one of `computers`.
Style style_named(std::string_view name);

}  // namespace formicary::bots
