#include <algorithm>
#include <utility>

#include "common/units.hpp"
#include "sim/chronicle.hpp"
#include "sim/minds.hpp"
#include "sim/saved_columns.hpp"
#include "sim/state_codec.hpp"
#include "sim/totals.hpp"

namespace formicary {
namespace {

using Write = std::function<void(v1::Part)>;

constexpr int cells_per_part = 1 << 20;
constexpr int patches_per_part = 1 << 16;
constexpr std::size_t rows_per_part = 16384;
constexpr std::size_t minds_per_part = 512;

void add_colonies(const State& state, v1::CheckpointHead& head) {
  for (int number = 1; number < OWNERS; number++) {
    const ColonyRecord& record = state.colonies.at(number);
    if (record.name.empty()) continue;
    const int traits = state.colony_rules.at(number).traits;
    const int site = state.colony_rules.at(number).site;
    v1::SavedColony& colony = *head.add_colonies();
    colony.set_number(number);
    colony.set_name(record.name);
    colony.set_colour(record.colour);
    colony.set_id(record.id);
    colony.set_finished(record.is_finished);
    colony.set_loads_delivered(value_of(state.census.loads_delivered[number]));
    *colony.mutable_play() = record.play;
    for (const Wide& book : state.census.books[number]) colony.add_books(value_of(book));
    for (int trait = 0; trait < TRAITS; trait++)
      colony.add_trait_levels(traits >> (trait * TRAIT_BITS) & ((1 << TRAIT_BITS) - 1));
    if (site == 0) continue;
    colony.mutable_queen_site()->set_x(static_cast<float>((site - 1) % CELL));
    colony.mutable_queen_site()->set_y(static_cast<float>((site - 1) >> CELL_BITS));
  }
}

v1::Part head_of(const Checkpoint& checkpoint) {
  const State& state = checkpoint.state;
  const Settings& settings = state.blueprint.settings;
  v1::Part part;
  v1::CheckpointHead& head = *part.mutable_head();
  *head.mutable_stamp() = checkpoint.stamp;
  head.set_seed(state.blueprint.seed);
  head.set_colony_slots(state.blueprint.colony_slots);
  head.set_changes(state.changes);
  for (const SpeciesName& species : settings.species()) *head.add_species() = describe(species);
  for (const Setting& setting : settings.all())
    (*head.mutable_parameters())[setting.key] = setting.value;
  for (const auto& [index, name] : groups_of(settings)) {
    v1::SavedCapacity& capacity = (*head.mutable_capacities())[name];
    capacity.set_limit(state.blueprint.capacities.at(index).limit);
    capacity.set_reserved(state.blueprint.capacities.at(index).reserved);
  }
  Census census = state.census;
  for (const Total& total : totals_of(census, settings))
    (*head.mutable_totals())[total.name] = value_of(*total.value);
  for (int colony = 1; colony <= state.blueprint.colony_slots; colony++)
    head.add_worker_species(settings.workers_of(colony));
  head.mutable_presets()->Add(settings.presets().begin(), settings.presets().end());
  head.mutable_gates()->Add(settings.gates().begin(), settings.gates().end());
  head.mutable_events()->Add(settings.events().begin(), settings.events().end());
  add_colonies(state, head);
  *head.mutable_game() = state.game;
  return part;
}

void write_terrain(const State& state, const World& world, const Write& write) {
  const int rows_at_once = cells_per_part / world.width;
  for (int top = 0; top < world.height; top += rows_at_once) {
    v1::Part part;
    v1::SavedTerrain& band = *part.mutable_terrain();
    band.set_top(top);
    for (int y = top; y < std::min(world.height, top + rows_at_once); y++) {
      const auto* row = reinterpret_cast<const char*>(&state.terrain.at(y * world.stride));
      band.mutable_ground()->append(row, world.width);
      band.mutable_heights()->append(row + world.heights_at, world.width);
    }
    write(std::move(part));
  }
}

void write_plants(const State& state, const World& world, const Write& write) {
  for (int first = 0; first < std::ssize(state.patches); first += patches_per_part) {
    v1::Part part;
    v1::SavedPlants& plants = *part.mutable_plants();
    const int end = std::min(first + patches_per_part, static_cast<int>(state.patches.size()));
    for (int index = first; index < end; index++) {
      const Patch& patch = state.patches[index];
      if (patch.grazed_at == 0) continue;
      plants.add_x(index % world.blocks_x);
      plants.add_y(index / world.blocks_x);
      plants.add_energy(patch.energy);
      plants.add_ticks_ago(static_cast<std::uint32_t>(state.tick | 1U) - patch.grazed_at);
    }
    if (!plants.x().empty()) write(std::move(part));
  }
}

void write_plots(const State& state, const World& world, const Write& write) {
  const auto age_of = [&](unsigned stamp) {
    return stamp == 0 ? 0 : static_cast<std::uint32_t>(state.tick | 1U) - stamp + 1;
  };
  v1::Part part;
  for (int index = 0; index < std::ssize(state.plots); index++) {
    const Plot& plot = state.plots[index];
    if (plot.picked_at == 0 && plot.trodden_at == 0) continue;
    v1::SavedPlots& plots = *part.mutable_plots();
    plots.add_x(index % world.stride);
    plots.add_y(index / world.stride);
    plots.add_picked(age_of(plot.picked_at));
    plots.add_trodden(age_of(plot.trodden_at));
    if (plots.x_size() == patches_per_part) write(std::exchange(part, {}));
  }
  if (part.has_plots()) write(std::move(part));
}

void write_rows(const State& state, const PoolShape& pool, const std::vector<int>& words,
                const Write& write) {
  const std::vector<SavedColumn> columns = saved_columns(state.blueprint, pool.index);
  const SavedColumn& task = *std::ranges::find(
      columns, pool.index == SPECIES_SLOTS ? "kind" : "task", &SavedColumn::name);
  const std::size_t rows = state.census.rows[pool.index];
  const auto minds = state.minds.find(pool.index);
  const std::size_t at_once = minds == state.minds.end() ? rows_per_part : minds_per_part;
  for (std::size_t first = 0; first < rows; first += at_once) {
    v1::Part part;
    v1::SavedRows& saved = *part.mutable_rows();
    std::vector<std::size_t> living;  // where each starts
    for (std::size_t row = first; row < std::min(rows, first + at_once); row++) {
      if (task.value_in(words[word_index(pool.words, row, task.word)]) == GONE) continue;
      living.push_back(word_index(pool.words, row, 0));
      if (minds != state.minds.end()) *saved.add_minds() = describe(minds->second.at(row));
    }
    if (living.empty()) continue;
    if (pool.index != SPECIES_SLOTS)
      saved.set_species(state.blueprint.settings.species().at(pool.index).name);
    saved.set_count(static_cast<std::uint32_t>(living.size()));
    for (const SavedColumn& column : columns) {
      v1::SavedColumn& values = *saved.add_columns();
      values.set_name(std::string(column.name));
      for (const std::size_t start : living)
        values.add_values(column.value_in(words[start + column.word * PITCH]));
    }
    write(std::move(part));
  }
}

void write_scent(const State& state, const Write& write) {
  std::array<std::array<int, TILE_SAMPLES>, 2> planes{};
  for (std::size_t index = 0; index < state.slots.size(); index++) {
    const Slot& slot = state.slots[index];
    if (slot.layer == LAYERS) continue;
    const int* words = &state.tile_batches.at(index / State::tiles_per_batch)
                            .at(index % State::tiles_per_batch * TILE_SAMPLES);
    std::array<int, 2> any_bits{};
    for (int sample = 0; sample < TILE_SAMPLES; sample++) {
      const auto [x, y] = unpacked(words[sample]);
      any_bits[0] |= planes[0][sample] = x;
      any_bits[1] |= planes[1][sample] = y;
    }
    v1::Part part;
    v1::SavedScent& tile = *part.mutable_scent();
    tile.set_layer(std::string(scent_layers.at(slot.layer).name));
    tile.set_colony(scent_layers.at(slot.layer).is_owned() ? slot.owner + 1 : 0);
    tile.set_tile_x(slot.x);
    tile.set_tile_y(slot.y);
    if (any_bits[0] != 0) tile.mutable_x()->Add(planes[0].begin(), planes[0].end());
    if (any_bits[1] != 0) tile.mutable_y()->Add(planes[1].begin(), planes[1].end());
    write(std::move(part));
  }
}

void write_sight(int colony, const Sight& sight, const Write& write) {
  for (const auto& [place, explored] : *sight.explored) {
    const BlockBits seen = sight.bits(&Sight::seen, place);
    v1::Part part;
    v1::SavedSight& saved = *part.mutable_sight();
    saved.set_colony(colony);
    saved.set_tile_x(place.x);
    saved.set_tile_y(place.y);
    saved.mutable_seen()->Add(seen.begin(), seen.end());
    saved.mutable_explored()->Add(explored.begin(), explored.end());
    write(std::move(part));
  }
  for (const auto& [block, memory] : *sight.memories) {
    v1::Part part;
    v1::SavedMemory& saved = *part.mutable_memory();
    saved.set_colony(colony);
    saved.set_block_x(block.x);
    saved.set_block_y(block.y);
    saved.set_cells(memory.data(), memory.size());
    write(std::move(part));
  }
}

}  // namespace

void encode_checkpoint(const Checkpoint& checkpoint, const Write& write) {
  const State& state = checkpoint.state;
  const Shape shape = shape_of(state.blueprint);
  write(head_of(checkpoint));
  write_terrain(state, shape.world, write);
  write_plants(state, shape.world, write);
  write_plots(state, shape.world, write);
  for (std::size_t index = 0; index < shape.pools.size(); index++)
    write_rows(state, shape.pools[index], state.pools.at(index), write);
  write_scent(state, write);
  for (int number = 1; number < OWNERS; number++)
    write_sight(number, *state.colonies.at(number).sight, write);
  v1::Part end;
  end.set_end_of_checkpoint(true);
  write(std::move(end));
}

}  // namespace formicary
