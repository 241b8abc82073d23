// What the interface draws onto the world: routes, the brush, emblems and names.
#pragma once

#include "viewer/ui_context.hpp"

namespace formicary::viewer {

void draw_overlay(const UiContext& ui);

/// Such as "Ant with food" or "Predator".
std::string name_of(const Mirror& mirror, const WireCreature& creature);

}  // namespace formicary::viewer
