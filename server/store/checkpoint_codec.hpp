// A State as the parts of a checkpoint, which do not depend on how the device lays it out.
#pragma once

#include <functional>

#include "compute/device.hpp"
#include "formicary/v1/save.pb.h"
#include "game/state.hpp"
#include "store/upgrades.hpp"

namespace formicary {

struct Checkpoint {
  v1::Stamp stamp;
  State state;
};

/// Gives a head, then the bulk in parts of under 3 MB each, then an end.
void encode_checkpoint(const Checkpoint& checkpoint, const std::function<void(v1::Part)>& write);

/// Reads parts up to an end. Nothing large is allocated until the world is known to fit the device.
/// Throws DamagedError at anything that the kernels could not safely be given, and InputError if
/// the world is too large or was made under newer rules. `name` is for the errors.
Checkpoint decode_checkpoint(const std::function<v1::Part()>& read, const compute::Device& device,
                             const std::string& name,
                             const Upgrades& upgrades = standard_upgrades());

}  // namespace formicary
