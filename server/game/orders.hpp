// Orders: the commands that a player gives its own colony, and what they cost.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

void paint(const Action& action, const v1::Paint& command);
void drop_route(const Action& action, const v1::DropRoute& command);
void recall(const Action& action, const v1::Recall& command);
void set_nest_rates(const Action& action, const v1::SetNestRates& command);
void set_queen_site(const Action& action, const v1::SetQueenSite& command);
void upgrade(const Action& action, const v1::Upgrade& command);

/// In thousandths of energy; 0 if the trait is at its highest level.
std::int64_t upgrade_cost(const World& world, int colony, int trait);

}  // namespace formicary::game
