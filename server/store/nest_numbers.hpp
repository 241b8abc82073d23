// The numbers of the nests in a world that has been read from a save.
#pragma once

#include "sim/world_copy.hpp"

namespace formicary {

/// Gives a number to each nest that was saved without one, counting from the top left. Throws Flaw
/// if a colony has, or could come to have, two nests with one number.
void number_nests(WorldCopy& world);

}  // namespace formicary
