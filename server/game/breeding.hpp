// What a colony's nests breed: its rates and mixes, and what it breeds after losses by itself.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

void set_nest_rates(const Action& action, const v1::SetNestRates& command);

/// Once a second, in a sandbox: adds the ants that have been killed to each colony's losses, and
/// fades those.
void count_losses(const World& world, Roster& roster);
/// What a colony breeds in the nests that have not been given a mix.
int automatic_mix(const World& world, const Roster& roster, int colony);

}  // namespace formicary::game
