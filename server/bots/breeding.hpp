// What a computer player spends its nests' energy on: castes, queens and upgrades.
#pragma once

#include "bots/turn.hpp"

namespace formicary::bots {

void breed(Turn& turn);

}  // namespace formicary::bots
