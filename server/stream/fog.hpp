// What a player may be told: each function takes out what its colony cannot see.
#pragma once

#include <string>

#include "formicary/v1/world.pb.h"
#include "sim/sight.hpp"

namespace formicary {

/// Terrain is shown as it was last seen, and the other layers only where they are seen now.
std::string fogged(const Extent& world, const Sight& sight, const TileKey& key,
                   std::string samples);

/// `colony` is 0 for a player who has none.
v1::Statistics fogged(const v1::Statistics& statistics, int colony);

bool is_known(const v1::Event& event, const Sight& sight, int colony);

}  // namespace formicary
