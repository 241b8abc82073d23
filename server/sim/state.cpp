// Taking a State from the device, and putting one there.
#include <algorithm>

#include "sim/chronicle.hpp"
#include "sim/engine.hpp"
#include "sim/game.hpp"
#include "sim/ground.hpp"
#include "sim/simulation.hpp"

namespace formicary {
namespace {

/// Calls `move` with a buffer, and each batch's index, tiles and arguments for saving.cl.
template <typename Move>
void for_each_batch(Engine& engine, std::size_t slots, const Move& move) {
  const compute::Buffer batch =
      engine.queue.allocate(std::min(slots, State::tiles_per_batch) * TILE_SAMPLES * sizeof(int));
  for (std::size_t first = 0; first < slots; first += State::tiles_per_batch) {
    const std::size_t count = std::min(State::tiles_per_batch, slots - first);
    move(batch, first / State::tiles_per_batch, count,
         Engine::Extras{{"tile_batch", batch},
                        {"first", static_cast<std::uint32_t>(first)},
                        {"count", static_cast<std::uint32_t>(count)}});
  }
}

void install_scent(Engine& engine, const State& state) {
  std::vector<std::uint32_t> free_slots;
  for (std::size_t slot = engine.buffer("slots").bytes / sizeof(Slot) - 1; slot > 0; slot--) {
    if (slot >= state.slots.size() || state.slots[slot].layer == LAYERS)
      free_slots.push_back(static_cast<std::uint32_t>(slot));
  }
  engine.queue.write<std::uint32_t>(engine.buffer("free_slots"), free_slots);
  engine.queue.write<Slot>(engine.buffer("slots"), state.slots);
  engine.census.slots_free = static_cast<unsigned>(free_slots.size());
  engine.census.slots_high = static_cast<unsigned>(state.slots.size());
  engine.check_scent_fits();
  for_each_batch(engine, state.slots.size(),
                 [&](const auto& batch, std::size_t index, std::size_t count, auto arguments) {
                   engine.queue.write<int>(batch, state.tile_batches.at(index));
                   engine.run("place_tiles", compute::blocks(count), std::move(arguments));
                 });
}

}  // namespace

State Simulation::capture() {
  Engine& engine = *engine_;
  const World& world = engine.world;
  State state{{engine.seed, engine.settings, world.colony_slots, std::to_array(world.capacities)},
              engine.tick,
              engine.changes,
              engine.colonies,
              std::to_array(world.colonies),
              engine.census,
              engine.game};
  for (const Pool& pool : engine.pools) {
    state.pools.push_back(engine.read_words(pool));
    if (engine.has_minds(pool))
      state.minds[pool.index] =
          engine.queue.read<Planner>(pool.bindings.buffer("minds"), pool.rows);
  }
  state.plots =
      engine.queue.read<Plot>(engine.buffer("plots"), world.has_garden != 0 ? world.heights_at : 0);
  state.terrain = engine.queue.read<std::uint8_t>(engine.buffer("terrain"), world.clearances_at);
  state.patches = engine.queue.read<Patch>(
      engine.buffer("patches"), static_cast<std::size_t>(world.blocks_x) * world.blocks_y);
  state.slots = engine.queue.read<Slot>(engine.buffer("slots"), engine.census.slots_high);
  for_each_batch(
      engine, state.slots.size(),
      [&](const auto& batch, std::size_t, std::size_t count, auto arguments) {
        engine.run("copy_tiles", compute::blocks(count), std::move(arguments));
        state.tile_batches.push_back(engine.queue.read<int>(batch, count * TILE_SAMPLES));
      });
  return state;
}

Simulation::Simulation(const compute::Program& program, const State& state,
                       const compute::QueueOptions& options)
    : engine_(std::make_unique<Engine>(program, state.blueprint, "the saved world", options)) {
  Engine& engine = *engine_;
  engine.tick = state.tick;
  engine.changes = state.changes;
  engine.colonies = state.colonies;
  engine.census = state.census;
  std::ranges::copy(state.colony_rules, engine.world.colonies);
  engine.game = state.game;
  write_sides(engine);
  engine.write_rules();
  for (std::size_t index = 0; index < engine.pools.size(); index++)
    engine.write_words(engine.pools[index], state.pools.at(index));
  for (const auto& [species, minds] : state.minds)
    engine.queue.write<Planner>(engine.pools.at(species).bindings.buffer("minds"), minds);
  engine.queue.write<Plot>(engine.buffer("plots"), state.plots);
  engine.queue.write<std::uint8_t>(engine.buffer("terrain"), state.terrain);
  take_in_terrain(engine);
  engine.queue.write<Patch>(engine.buffer("patches"), state.patches);
  install_scent(engine, state);
  engine.write_census();
  engine.read_census();
  pass_over_old_news(engine);
}

}  // namespace formicary
