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

/// Sets how far from its edge a landmark is linked, and how wide an ant can be. Ants need more
/// when there are castes besides the workers, and animals when they have genes.
void set_reaches(const Settings& settings, bool has_castes, bool has_genes, ::World& layout);

/// The largest radius that a creature of a species can have, apart from its caste.
int widest_of(const Settings& settings, int species, bool has_genes);

/// The words of the kernels' `World`: the layout, with rates filled in, and then the parameters of
/// the world, of each caste and of each species.
std::vector<std::int32_t> world_words(::World layout, const Settings& settings);

}  // namespace formicary
