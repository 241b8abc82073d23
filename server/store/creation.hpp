// Making a new world's files from a scenario.
#pragma once

#include "compute/device.hpp"
#include "scenario/scenario.hpp"
#include "store/data_folder.hpp"

namespace formicary {

/// Throws InputError if the name is taken, or the scenario cannot be laid out on the device.
void create_world(const compute::Program& program, const DataFolder& data, const WorldLock& world,
                  const Scenario& scenario);

}  // namespace formicary
