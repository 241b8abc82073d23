// Paying for a colony's orders out of its nests.
#pragma once

#include <cstdint>

#include "sim/engine.hpp"

namespace formicary {

/// What a nest can give, in thousandths: all but its rations.
int spare_in(const Engine& engine, const SiteRow& nest);

/// Takes a price from a colony's nests, the richest first. Throws Refusal if they cannot spare it.
/// Returns it in the units that users write.
double spend(Engine& engine, int colony, std::int64_t price, int flow);

}  // namespace formicary
