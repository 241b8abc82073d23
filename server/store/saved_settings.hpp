// A world's species, parameters and limits, as a checkpoint's head holds them.
#pragma once

#include "formicary/v1/save.pb.h"
#include "scenario/blueprint.hpp"
#include "store/upgrades.hpp"

namespace formicary {

void write_blueprint(const Blueprint& blueprint, v1::CheckpointHead& head);

/// From a head that `upgrades` has been applied to. Throws Flaw.
Blueprint blueprint_of(const v1::CheckpointHead& head, const Upgrades& upgrades);

}  // namespace formicary
