// A planner's mind as saves and inspectors have it.
#pragma once

#include "common/tiles.hpp"
#include "formicary/v1/world.pb.h"
#include "kernels/base/layout.h"

namespace formicary {

v1::Mind describe(const Planner& planner);

/// Throws InputError unless the kernels could safely run it in a world of that size.
Planner planner_of(const v1::Mind& mind, const Extent& world);

}  // namespace formicary
