// Checking and applying commands.
#pragma once

#include "formicary/v1/command.pb.h"
#include "sim/engine.hpp"

namespace formicary {

/// A command that is not applied changes nothing.
v1::Outcome apply_command(Engine& engine, const v1::Command& command);

}  // namespace formicary
