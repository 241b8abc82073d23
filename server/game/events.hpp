// Turning what the world has counted into events.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

/// After a tick or a command. It also finishes each colony that has no nest and no queen.
void review_census(World& world, Roster& roster);

/// For a world that has been loaded or cleared, whose refusals and damage so far are not news.
void pass_over_old_news(const World& world, Roster& roster);

}  // namespace formicary::game
