// Taking a WorldCopy from the device, and putting one there.
#include <algorithm>

#include "sim/ground.hpp"

namespace formicary::sim {
namespace {

/// Calls `move` with a buffer, and each batch's index, tiles and arguments for saving.cl.
template <typename Move>
void for_each_batch(DeviceState& state, std::size_t slots, const Move& move) {
  const compute::Buffer batch = state.queue.allocate(std::min(slots, WorldCopy::tiles_per_batch) *
                                                     TILE_SAMPLES * sizeof(int));
  for (std::size_t first = 0; first < slots; first += WorldCopy::tiles_per_batch) {
    const std::size_t count = std::min(WorldCopy::tiles_per_batch, slots - first);
    move(batch, first / WorldCopy::tiles_per_batch, count,
         DeviceState::Extras{{"tile_batch", batch},
                             {"first", static_cast<std::uint32_t>(first)},
                             {"count", static_cast<std::uint32_t>(count)}});
  }
}

void install_scent(DeviceState& state, const WorldCopy& copy) {
  std::vector<std::uint32_t> free_slots;
  for (std::size_t slot = state.buffer("slots").bytes / sizeof(Slot) - 1; slot > 0; slot--) {
    if (slot >= copy.slots.size() || copy.slots[slot].layer == LAYERS)
      free_slots.push_back(static_cast<std::uint32_t>(slot));
  }
  state.queue.write<std::uint32_t>(state.buffer("free_slots"), free_slots);
  state.queue.write<Slot>(state.buffer("slots"), copy.slots);
  state.census.slots_free = static_cast<unsigned>(free_slots.size());
  state.census.slots_high = static_cast<unsigned>(copy.slots.size());
  state.check_scent_fits();
  for_each_batch(state, copy.slots.size(),
                 [&](const auto& batch, std::size_t index, std::size_t count, auto arguments) {
                   state.queue.write<int>(batch, copy.tile_batches.at(index));
                   state.run("place_tiles", compute::blocks(count), std::move(arguments));
                 });
}

}  // namespace

WorldCopy World::capture() const {
  DeviceState& state = *state_;
  const WorldLayout& world = state.layout;
  WorldCopy copy{{state.seed, state.settings, world.colony_slots, std::to_array(world.capacities)},
                 state.tick,
                 state.changes,
                 state.sights,
                 std::to_array(world.colonies),
                 state.census};
  for (const Pool& pool : state.pools) {
    copy.pools.push_back(state.read_words(pool));
    if (state.has_minds(pool))
      copy.minds[pool.index] = state.queue.read<Planner>(pool.bindings.buffer("minds"), pool.rows);
  }
  copy.plots =
      state.queue.read<Plot>(state.buffer("plots"), world.has_garden != 0 ? world.heights_at : 0);
  copy.terrain = state.queue.read<std::uint8_t>(state.buffer("terrain"), world.clearances_at);
  copy.patches = state.queue.read<Patch>(state.buffer("patches"),
                                         static_cast<std::size_t>(world.blocks_x) * world.blocks_y);
  copy.slots = state.queue.read<Slot>(state.buffer("slots"), state.census.slots_high);
  for_each_batch(state, copy.slots.size(),
                 [&](const auto& batch, std::size_t, std::size_t count, auto arguments) {
                   state.run("copy_tiles", compute::blocks(count), std::move(arguments));
                   copy.tile_batches.push_back(state.queue.read<int>(batch, count * TILE_SAMPLES));
                 });
  return copy;
}

World::World(const compute::Program& program, const WorldCopy& copy,
             const compute::QueueOptions& options)
    : state_(std::make_unique<DeviceState>(program, copy.blueprint, "the saved world", options)) {
  DeviceState& state = *state_;
  state.tick = copy.tick;
  state.changes = copy.changes;
  state.sights = copy.sights;
  state.census = copy.census;
  std::ranges::copy(copy.colony_rules, state.layout.colonies);
  state.write_rules();
  for (std::size_t index = 0; index < state.pools.size(); index++)
    state.write_words(state.pools[index], copy.pools.at(index));
  for (const auto& [species, minds] : copy.minds)
    state.queue.write<Planner>(state.pools.at(species).bindings.buffer("minds"), minds);
  state.queue.write<Plot>(state.buffer("plots"), copy.plots);
  state.queue.write<std::uint8_t>(state.buffer("terrain"), copy.terrain);
  take_in_terrain(state);
  state.queue.write<Patch>(state.buffer("patches"), copy.patches);
  install_scent(state, copy);
  state.write_census();
  state.read_census();
}

}  // namespace formicary::sim
