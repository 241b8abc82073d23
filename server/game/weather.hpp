// Rain, droughts, windfalls and migrations, by chance or at a god's call.
#pragma once

#include "game/checks.hpp"

namespace formicary::game {

void call_weather(const Action& action, const v1::CallWeather& command);

/// Once a second: starts weather by chance, and says when a spell of it is over.
void tend_weather(World& world, Roster& roster);

bool is_going_on(const Roster& roster, v1::Weather weather);
/// In a migration.
int heading_of_herds(const World& world, const Roster& roster);

}  // namespace formicary::game
