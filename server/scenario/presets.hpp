// The presets that every world has, besides those of its scenario.
#pragma once

#include <vector>

#include "scenario/settings.hpp"

namespace formicary {

/// A scenario's own come first, and hide any of the same name.
std::vector<v1::Preset> presets_of(const Settings& settings);

}  // namespace formicary
