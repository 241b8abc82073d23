// The orders that a colony pays for: strokes, routes, recalls and upgrades.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

void paint(const Action& action, const v1::Paint& command);
void drop_route(const Action& action, const v1::DropRoute& command);
void recall(const Action& action, const v1::Recall& command);
void upgrade(const Action& action, const v1::Upgrade& command);

}  // namespace formicary::game
