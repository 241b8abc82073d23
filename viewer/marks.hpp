// What the interface draws onto the world: routes, the brush, emblems and names.
#pragma once

#include "viewer/desk.hpp"

namespace formicary::viewer {

void draw_marks(const Desk& desk);

/// Such as "Ant with food" or "Predator".
std::string name_of(const Mirror& mirror, const WireCreature& creature);

}  // namespace formicary::viewer
