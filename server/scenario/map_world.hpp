// Making a map the ground of a scenario.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "common/error.hpp"
#include "scenario/map_file.hpp"

namespace formicary {

/// The land is too small for the colonies that `layout.*` asks for.
struct NoRoomForNest : InputError {
  using InputError::InputError;
};

/// Gives the scenario the map's size, ground, nests and food. The map overrules `world.width` and
/// `world.height`, except those among `insisted`, which it must match. Throws InputError.
void use_map(MapFile map, int least_scale, const std::set<std::string>& insisted,
             Scenario& scenario);

/// A larger scale, if the user chose none and the colonies do not fit at this one.
std::optional<int> scale_with_room(const Scenario& scenario);

/// Throws InputError if a nest is cut off from all the food that there will ever be.
void check_food_in_reach(const Scenario& scenario);

/// One line on what a scenario with a map holds.
std::string map_summary(const Scenario& scenario);

}  // namespace formicary
