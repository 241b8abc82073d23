// Keeping each colony's Sight up to date.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "sim/engine.hpp"

namespace formicary {

/// Has ants and nests raise the sight layer, and each colony see within `sight.distance` of its own
/// and its team's.
void survey(Engine& engine);

/// The same in two halves, on either side of a tick's reading of the census.
struct PendingSurvey {
  std::shared_ptr<const std::vector<Lookouts>> lookouts;  // with room for more than were expected
};
std::optional<PendingSurvey> begin_survey_if_due(Engine& engine);
void finish_survey(Engine& engine, const PendingSurvey& pending);

/// Runs a change to the ground of some tiles. Colonies that do not see it remember what was there.
void change_ground(Engine& engine, const std::vector<TilePlace>& tiles,
                   const std::function<void()>& change);

}  // namespace formicary
