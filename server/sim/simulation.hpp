#pragma once
#include "game/game.hpp"
namespace formicary {
using Simulation = game::Game;
using game::ColonyRecord;
}  // namespace formicary
