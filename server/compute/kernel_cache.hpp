// Where drivers keep compiled kernels. PoCL cannot run without such a folder, and aborts at a
// damaged file in it.
#pragma once

#include <string>

namespace formicary::compute {

/// Gives the drivers the first folder in which programs can be written and run, of: their usual
/// one, `spare` unless that is empty, and temporary ones. Removes from it what a loss of power has
/// cut short. Only the first call does anything, and it must come before any other thread runs.
void keep_kernels_in(const std::string& spare);

}  // namespace formicary::compute
