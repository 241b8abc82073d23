// How much memory a world takes, and how much of it a tick goes through.
#include "sim/device_state.hpp"

namespace formicary::sim {
namespace {

// Bytes of an ant's row, plan, bin entry and mark that are read or written.
constexpr std::uint64_t counting_bytes = 36;
constexpr std::uint64_t placing_bytes = 30;
constexpr std::uint64_t moving_bytes = 58;
constexpr std::uint64_t thinking_bytes = 96;  // with laying
constexpr int passes_over_bins = 4;           // clearing, summing, scanning and writing the starts

}  // namespace

Footprint World::footprint() const {
  const DeviceState& state = *state_;
  constexpr std::uint64_t both_pages = 2 * sizeof(int) * TILE_SAMPLES;
  Footprint footprint{state.allocated_bytes, state.census.slots_high * both_pages};
  for (const std::string_view name : {"terrain", "patches", "directory"})
    footprint.fields += state.buffer(name).bytes;
  footprint.moved_in_a_tick =
      state.pools[ant_species].rows *
          (counting_bytes + placing_bytes + moving_bytes + thinking_bytes / THINK_TICKS) +
      passes_over_bins * state.buffer("bins").bytes + scent_tiles() * both_pages / DIFFUSE_TICKS;
  return footprint;
}

}  // namespace formicary::sim
