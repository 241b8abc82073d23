// Having the OpenCL loader find the drivers.
#pragma once

#include "compute/kernel_cache.hpp"

namespace formicary::compute {

/// Loads those that the system lists, and NVIDIA's too if it is there but not listed, as in most
/// containers. Only the first call does anything. It changes the environment,
/// so a program that lists devices beside other threads calls it before it starts those.
void load_drivers();

}  // namespace formicary::compute
