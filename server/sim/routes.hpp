// Standing routes: strokes that a colony keeps, and pays to have painted again.
#pragma once

#include <memory>
#include <vector>

#include "sim/engine.hpp"

namespace formicary {

/// Throws unless the colony can keep that stroke as a route.
void check_route(const v1::Paint& command, const v1::SavedPlay& play);
/// Returns the route's number.
std::uint32_t add_route(const v1::Paint& command, v1::SavedPlay& play);
void drop_route(Engine& engine, const v1::DropRoute& command);

/// The routes that the device has been given to paint, and a bill for each.
struct Repainting {
  std::vector<int> indices;  // among the routes of the bill's colony
  std::shared_ptr<const std::vector<Bill>> bills;
};

/// Has the device paint the routes whose turn it is, if their colonies can pay. Does not wait.
Repainting repaint_routes(Engine& engine);
/// Once the census has been read and reviewed.
void note_payments(Engine& engine, const Repainting& repainting);

}  // namespace formicary
