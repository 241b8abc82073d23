// What the census means: events, finished colonies and statistics.
#pragma once

#include "formicary/v1/world.pb.h"
#include "sim/engine.hpp"

namespace formicary {

/// After a tick or a command: turns what the kernels reported into events, and finishes each colony
/// that has no nest and no queen.
void review_census(Engine& engine);

v1::Statistics statistics_of(const Engine& engine);

/// In thousandths of energy; 0 if the trait is at its highest level.
std::int64_t upgrade_cost(const Engine& engine, int colony, int trait);

}  // namespace formicary
