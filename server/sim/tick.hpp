// The order of the kernels in a tick.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Runs one tick's kernels, then reads the census.
void run_tick(Engine& engine);

}  // namespace formicary
