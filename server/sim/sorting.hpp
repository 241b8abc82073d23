// Sorting into bins: the prefix sum over them, and putting whole pools in order.
#pragma once

#include "sim/engine.hpp"

namespace formicary {

/// Empties the bins, and whatever else a tick counts afresh.
void clear_counts(Engine& engine);
/// Of bins, that are summed apart.
std::uint32_t scan_blocks(const Engine& engine);
/// Turns the count of each bin into where it starts.
void scan_bins(Engine& engine);

/// Sorts a pool by place and sweeps away the rows that are gone, unless there is little to gain.
void tidy(Engine& engine, Pool& pool);
/// Makes sure that a pool can fill up to its limit without running out of storage.
void sweep_if_needed(Engine& engine, Pool& pool);

}  // namespace formicary
