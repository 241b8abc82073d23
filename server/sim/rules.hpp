// The kernels, and a world's parameters in the form that they read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "kernels/base/layout.h"
#include "scenario/settings.hpp"

namespace formicary {

/// Every kernel as one program, with struct fields made from the parameter table.
std::string kernel_source();

/// The words of the kernels' `World`: the layout, with rates filled in, and then the parameters of
/// the world and of each species.
std::vector<std::int32_t> world_words(::World layout, const Settings& settings);

}  // namespace formicary
