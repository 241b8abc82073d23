// Edits: the commands with which a god changes the world.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

void drop_food(const Action& action, const v1::DropFood& command);
void draw_ground(const Action& action, const v1::DrawGround& command);
void shape_land(const Action& action, const v1::ShapeLand& command);
void spawn(const Action& action, const v1::Spawn& command);
void remove(const Action& action, const v1::Remove& command);
void found(const Action& action, const v1::FoundColony& command);
void set_parameter(const Action& action, const v1::SetParameter& command);

}  // namespace formicary::game
