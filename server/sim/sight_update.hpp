// Keeping each colony's Sight up to date.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "sim/device_state.hpp"

namespace formicary::sim {

/// With room for more than were expected. They are filled in when the census is next read.
using PendingLookouts = std::shared_ptr<const std::vector<Lookouts>>;

/// Has ants and nests raise the sight layer. Returns null, having done nothing, in most ticks.
PendingLookouts list_lookouts_if_due(DeviceState& state);
/// Has each colony see within `sight.distance` of its own lookouts, and those of its side.
void see_from(DeviceState& state, PendingLookouts lookouts);

/// Makes the whole of the ground known to a colony.
void chart(DeviceState& state, int colony);

/// Runs a change to the ground of some tiles. Colonies that do not see it remember what was there.
void change_ground(const World& world, Sights& sights, const std::vector<TilePlace>& tiles,
                   const std::function<void()>& change);

}  // namespace formicary::sim
