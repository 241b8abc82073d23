// What a colony's orders and births cost, in thousandths of energy.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

std::int64_t painting_price(const World& world, const StrokePlan& stroke);
std::int64_t erasing_price(const World& world, const StrokePlan& stroke);
std::int64_t recall_price(const World& world, int colony);
/// Of an ant or a queen, as the kernels charge it.
int birth_price(const World& world, int species, int caste = 0);

/// The trait that a colony has bought in place of this one, if it has.
std::optional<int> trait_that_rules_out(const World& world, int colony, int trait);
/// Of the next level; 0 if the colony can have no more.
std::int64_t upgrade_price(const World& world, int colony, int trait);

v1::Prices prices_for(const World& world, int colony);

}  // namespace formicary::game
