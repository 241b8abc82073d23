// Making a new world's files from a scenario.
#pragma once

#include "compute/device.hpp"
#include "scenario/scenario.hpp"
#include "store/data_folder.hpp"
#include "store/past.hpp"

namespace formicary {

/// Throws InputError if the name is taken, or the scenario cannot be laid out on the device.
/// `prepare` may change the world before it is first written.
void create_world(const compute::Program& program, const DataFolder& data, const WorldLock& world,
                  const Scenario& scenario,
                  const std::function<void(Game&, v1::WorldRecord&)>& prepare = {});

/// Throws InputError if it is lost.
OpenFile start_of(const Past& past);

/// Puts a world back to its start, in a new epoch. It keeps its results, ratings and replays, and
/// the next match or round has the next number. Returns where what it replaced is kept.
fs::path reset_world(const compute::Program& program, const DataFolder& data,
                     const WorldLock& world);

}  // namespace formicary
