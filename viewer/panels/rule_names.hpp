// What people call the rules that the server knows by keys.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formicary/v1/command.pb.h"
#include "formicary/v1/world.pb.h"

namespace formicary::viewer {

struct CommonRule {
  std::string_view key;
  std::string_view label;
};

inline constexpr std::array<CommonRule, 9> common_rules = {
    {{"nest.ant_rate", "Ants that a nest breeds"},
     {"nest.queen_rate", "Queens that a nest breeds"},
     {"species.prey.birth_rate", "Births of prey"},
     {"species.predator.birth_rate", "Births of predators"},
     {"food.piles", "New piles of food"},
     {"food.energy", "Food in a new pile"},
     {"plants.half_life", "Time for plants to regrow"},
     {"evolution.mutation", "Mutation of animals"},
     {"evolution.nest_mutation", "Mutation of nests"}}};

/// For "scent.food.lifetime", these are "Food scent" and "Lifetime".
std::string group_of(std::string_view key);
std::string label_of(std::string_view key);
/// Both, for a rule that is not shown in its group.
std::string full_label_of(std::string_view key);

v1::Command setting(const v1::Parameter& parameter, double value);

}  // namespace formicary::viewer
