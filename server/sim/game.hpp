// The game that a world holds: a sandbox, matches or an open world. This is the way in to all
// three.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Lays a scenario out in an empty world.
void open_game(Engine& engine, const Scenario& scenario);

/// Returns false, having done nothing, unless the command is about who plays and when.
bool apply_to_game(Engine& engine, const v1::Command& command, v1::Outcome& outcome);

/// After a tick: whatever comes with time.
void tend_game(Engine& engine);

/// After any change: tells the kernels how each colony stands, if that is not what they have.
void write_sides(Engine& engine);

v1::Game describe_game(const Engine& engine);
v1::Player describe_player(const Engine& engine, int colony);

}  // namespace formicary
