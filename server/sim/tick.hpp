// The order of the kernels in a tick.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Gives the device one tick's kernels, and does not wait for them.
void run_tick(Engine& engine);

}  // namespace formicary
