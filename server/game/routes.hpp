// Standing routes: strokes that a colony keeps, and pays to have painted again.
#pragma once

#include <vector>

#include "game/checks.hpp"

namespace formicary::game {

/// Throws unless the colony can keep that stroke as a route.
void check_route(const v1::Paint& command, const v1::SavedPlay& play);
/// Returns the route's number.
std::uint32_t add_route(const v1::Paint& command, v1::SavedPlay& play);

struct DueRoutes {
  std::vector<Painting> paintings;
  std::vector<int> indices;  // of each, among the routes of its colony
};
DueRoutes routes_due_at(std::uint64_t tick, const World& world, const Roster& roster);
/// Once the census has been reviewed.
void note_payments(Roster& roster, const DueRoutes& due, const std::vector<Bill>& bills);

}  // namespace formicary::game
