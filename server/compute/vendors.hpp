// Having the OpenCL loader find the drivers, for this folder's source files only.
#pragma once

namespace formicary::compute {

/// Loads those that the system lists, and NVIDIA's too if it is there but not listed, as in most
/// containers. Call it once, before any other use of OpenCL.
void load_drivers();

}  // namespace formicary::compute
