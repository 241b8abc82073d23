// What a command is given to act on, and checking its parts. A check throws InputError or Refusal.
#pragma once

#include <string_view>

#include "game/roster.hpp"
#include "sim/world.hpp"

namespace formicary::game {

using sim::World;

struct Action {
  World& world;
  Roster& roster;
  std::uint64_t actor;  // the id of the player who sent the command; 0 for a god or the server
  v1::Outcome& outcome;
};

void check_point(const Extent& extent, const v1::Point& point);
Place checked_place(const World& world, const v1::Point& point);
void check_stroke(const Extent& extent, const v1::Stroke& stroke);
StrokePlan checked_stroke(const World& world, const v1::Stroke& stroke, bool reverse = false);
int checked_caste(const World& world, const std::string& name);
/// One of the LAYER_* constants.
int paintable_layer(const std::string& name);

void set_point(v1::Point& point, Place place);

}  // namespace formicary::game
