#include <algorithm>
#include <utility>

#include "sim/minds.hpp"
#include "sim/totals.hpp"
#include "store/checkpoint_codec.hpp"
#include "store/saved_columns.hpp"
#include "store/saved_settings.hpp"

namespace formicary {
namespace {

using Write = std::function<void(v1::Part)>;

constexpr int cells_per_part = 1 << 20;
constexpr int patches_per_part = 1 << 16;
constexpr std::size_t rows_per_part = 16384;
constexpr std::size_t minds_per_part = 512;

void add_colonies(const WorldCopy& state, const game::Roster& roster, v1::CheckpointHead& head) {
  for (int number = 1; number < OWNERS; number++) {
    const game::ColonyRecord& record = roster.colonies.at(number);
    if (record.name.empty()) continue;
    const int traits = state.colony_rules.at(number).traits;
    const int site = state.colony_rules.at(number).site;
    v1::SavedColony& colony = *head.add_colonies();
    colony.set_number(number);
    colony.set_name(record.name);
    colony.set_colour(record.colour);
    colony.set_id(record.id);
    colony.set_finished(record.is_finished);
    *colony.mutable_play() = record.play;
    for (int total = 0; total < TOTALS_OF_A_COLONY; total++) {
      (*colony.mutable_totals())[std::string(colony_totals.at(total).name)] =
          value_of(state.census.colony_totals[number][total]);
    }
    for (int trait = 0; trait < TRAITS; trait++)
      colony.add_trait_levels(trait_level(traits, trait));
    if (site == 0) continue;
    colony.mutable_queen_site()->set_x(static_cast<float>((site - 1) % CELL));
    colony.mutable_queen_site()->set_y(static_cast<float>((site - 1) >> CELL_BITS));
  }
}

v1::Part head_of(const Checkpoint& checkpoint) {
  const WorldCopy& state = checkpoint.state.world;
  const Settings& settings = state.blueprint.settings;
  v1::Part part;
  v1::CheckpointHead& head = *part.mutable_head();
  *head.mutable_stamp() = checkpoint.stamp;
  write_blueprint(state.blueprint, head);
  head.set_changes(state.changes);
  Census census = state.census;
  for (const Total& total : totals_of(census, settings))
    (*head.mutable_totals())[total.name] = value_of(*total.value);
  add_colonies(state, checkpoint.state.roster, head);
  *head.mutable_game() = checkpoint.state.roster.game;
  return part;
}

void write_terrain(const WorldCopy& state, const WorldLayout& world, const Write& write) {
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

void write_plants(const WorldCopy& state, const WorldLayout& world, const Write& write) {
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

void write_plots(const WorldCopy& state, const WorldLayout& world, const Write& write) {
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

struct LivingRow {
  std::size_t start = 0;  // its first word
  Mind mind = Mind::forager;
};

/// Sites have no mind, and no column that depends on one.
Mind mind_in(const Settings& settings, int pool, int colony) {
  const int species = pool == ANT_POOL || pool == SITE_POOL ? settings.workers_of(colony) : pool;
  return settings.species().at(species).mind;
}

/// A row whose mind has no such column is given 0. If that is every row, the column is left out.
void add_column(const SavedColumn& column, const std::vector<SavedColumn>& all,
                const std::vector<int>& words, const std::vector<LivingRow>& rows,
                v1::SavedRows& saved) {
  std::map<Mind, bool> is_used;
  for (const MindRow& row : minds) is_used[row.mind] = is_used_by(row.mind, column, all);
  if (std::ranges::none_of(rows, [&](const LivingRow& row) { return is_used[row.mind]; })) return;
  v1::SavedColumn& values = *saved.add_columns();
  values.set_name(std::string(column.name));
  for (const auto& [start, mind] : rows)
    values.add_values(is_used[mind] ? column.value_in(words[start + column.word * PITCH]) : 0);
}

void write_rows(const WorldCopy& state, const PoolPlan& pool, const std::vector<int>& words,
                const Write& write) {
  const std::vector<SavedColumn> columns = saved_columns(state.blueprint, pool.index);
  const SavedColumn& task =
      *std::ranges::find(columns, pool.index == SITE_POOL ? "kind" : "task", &SavedColumn::name);
  const SavedColumn& owner = *std::ranges::find(columns, "colony", &SavedColumn::name);
  const std::size_t rows = state.census.rows[pool.index];
  const auto planners = state.minds.find(pool.index);
  const std::size_t at_once = planners == state.minds.end() ? rows_per_part : minds_per_part;
  for (std::size_t first = 0; first < rows; first += at_once) {
    v1::Part part;
    v1::SavedRows& saved = *part.mutable_rows();
    std::vector<LivingRow> living;
    for (std::size_t row = first; row < std::min(rows, first + at_once); row++) {
      if (task.value_in(words[word_index(pool.words, row, task.word)]) == GONE) continue;
      const int colony = owner.value_in(words[word_index(pool.words, row, owner.word)]);
      living.push_back(
          {word_index(pool.words, row, 0), mind_in(state.blueprint.settings, pool.index, colony)});
      if (planners != state.minds.end()) *saved.add_minds() = describe(planners->second.at(row));
    }
    if (living.empty()) continue;
    if (pool.index != SITE_POOL)
      saved.set_species(state.blueprint.settings.species().at(pool.index).name);
    saved.set_count(static_cast<std::uint32_t>(living.size()));
    for (const SavedColumn& column : columns) add_column(column, columns, words, living, saved);
    write(std::move(part));
  }
}

void write_scent(const WorldCopy& state, const Write& write) {
  std::array<std::array<int, TILE_SAMPLES>, 2> planes{};
  for (std::size_t index = 0; index < state.slots.size(); index++) {
    const Slot& slot = state.slots[index];
    if (slot.layer == LAYERS) continue;
    const int* words = &state.tile_batches.at(index / WorldCopy::tiles_per_batch)
                            .at(index % WorldCopy::tiles_per_batch * TILE_SAMPLES);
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
  const WorldCopy& state = checkpoint.state.world;
  const MemoryPlan plan = plan_memory(state.blueprint);
  write(head_of(checkpoint));
  write_terrain(state, plan.layout, write);
  write_plants(state, plan.layout, write);
  write_plots(state, plan.layout, write);
  for (std::size_t index = 0; index < plan.pools.size(); index++)
    write_rows(state, plan.pools[index], state.pools.at(index), write);
  write_scent(state, write);
  for (int number = 1; number < OWNERS; number++)
    write_sight(number, *state.sights.at(number), write);
  v1::Part end;
  end.set_end_of_checkpoint(true);
  write(std::move(end));
}

}  // namespace formicary
