// The terrain on the device, and what is worked out from it: its clearances and its hash.
#pragma once

#include "sim/device_state.hpp"

namespace formicary::sim {

/// After the whole terrain buffer has been written.
void take_in_terrain(DeviceState& state);

}  // namespace formicary::sim
