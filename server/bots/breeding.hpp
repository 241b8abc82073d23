// What a computer player spends its nests' energy on: castes, queens and upgrades.
#pragma once

#include "bots/settler.hpp"

namespace formicary::bots {

void breed(Turn& turn, Settler& settler);

}  // namespace formicary::bots
