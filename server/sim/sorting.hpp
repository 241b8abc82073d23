// Sorting into bins: the prefix sum over them, and putting whole pools in order.
#pragma once

#include "sim/device_state.hpp"

namespace formicary::sim {

/// Empties the bins, and whatever else a tick counts afresh.
void clear_counts(DeviceState& state);
/// Of bins, that are summed apart.
std::uint32_t scan_blocks(const DeviceState& state);
/// Turns the count of each bin into where it starts.
void scan_bins(DeviceState& state);

/// Sorts a pool by place and sweeps away the rows that are gone, unless there is little to gain.
void tidy(DeviceState& state, Pool& pool);
/// Makes sure that a pool can fill up to its limit without running out of storage.
void sweep_if_needed(DeviceState& state, Pool& pool);

}  // namespace formicary::sim
