// The kernels, and a world's parameters in the form that they read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "kernels/layout.h"
#include "scenario/settings.hpp"

namespace formicary {

/// Every kernel as one program, with struct fields made from the parameter table.
std::string kernel_source();

/// The words of the kernels' `World`: the shape, with rates filled in, and then the parameters.
std::vector<std::int32_t> world_words(World shape, const Settings& settings);

/// The words of the kernels' `Species`.
std::vector<std::int32_t> species_words(const Settings& settings, int species);

}  // namespace formicary
