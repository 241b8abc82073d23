// What people call the things that the server knows by names and keys.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace formicary {

/// With a capital.
std::string as_sentence(std::string words);
/// A name such as "keep_out" or "changing-world", with a capital and spaces.
std::string as_label(std::string name);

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

}  // namespace formicary
