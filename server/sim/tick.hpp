// The order of the kernels in a tick.
#pragma once

#include "sim/device_state.hpp"

namespace formicary::sim {

/// Gives the device one tick's kernels, and does not wait for them.
void run_tick(DeviceState& state);

}  // namespace formicary::sim
