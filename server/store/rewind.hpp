// Finding the place in a world's past that a rewind asks for.
#pragma once

#include "formicary/v1/admin.pb.h"
#include "store/past.hpp"

namespace formicary {

/// Forgets what came after. A time stands for the last tick known to have been reached by then.
/// Throws InputError if the past does not hold that place.
void cut(Past& past, const v1::Rewind& rewind);

}  // namespace formicary
