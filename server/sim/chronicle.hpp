// What the census means: events, finished colonies and statistics.
#pragma once

#include "formicary/v1/world.pb.h"
#include "scenario/settings.hpp"

namespace formicary {

struct Engine;

/// After a tick or a command: turns what the kernels reported into events, and finishes each colony
/// that has no nest and no queen.
void review_census(Engine& engine);

/// For a world that has been loaded, whose refusals and damage so far are not news.
void pass_over_old_news(Engine& engine);

v1::Species describe(const SpeciesName& species);
v1::Statistics statistics_of(const Engine& engine);

/// In thousandths of energy; 0 if the trait is at its highest level.
std::int64_t upgrade_cost(const Engine& engine, int colony, int trait);

}  // namespace formicary
