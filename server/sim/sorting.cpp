#include "sim/sorting.hpp"

#include <algorithm>

#include "common/units.hpp"
#include "sim/launches.hpp"

namespace formicary::sim {
namespace {

constexpr std::uint32_t cached_rows = 512;  // a pool this small is as quick in any order

int rows_gone(const DeviceState& state, const Pool& pool) {
  return static_cast<int>(pool.rows) - state.alive_in(pool);
}

void sort(DeviceState& state, Pool& pool) {
  PoolLaunches& launches = state.launches->of_pool.at(&pool - state.pools.data());
  const compute::Work rows = compute::rows(pool.rows);
  clear_counts(state);
  launches.count_rows(rows);
  scan_bins(state);
  launches.assign_rows(rows);
  const auto words = static_cast<std::uint32_t>(pool.words);
  const auto room = static_cast<std::uint32_t>(spare_words(pool.rows) / pool_words(1, pool.rows));
  for (std::uint32_t first = 0; first < words; first += room) {
    state.bindings.values.at("first_column") = first;
    state.bindings.values.at("columns") = std::min(room, words - first);
    launches.lift_columns(rows);
    launches.lower_columns(rows);
  }
  if (state.has_minds(pool)) {
    state.queue.zero(pool.bindings.buffer("spare_minds"));
    launches.of_its_mind.at("move_minds")(rows);
    std::swap(pool.bindings.values.at("minds"), pool.bindings.values.at("spare_minds"));
  }
  state.census.rows[pool.index] = state.alive_in(pool);
  state.note_rows();
}

}  // namespace

void clear_counts(DeviceState& state) {
  constexpr int words_per_row = 16;  // of work; clearing a word is very little
  const WorldLayout& world = state.layout;
  state.launches->clear_counts(
      compute::rows(std::max(world.bin_count, TABLES * (world.coarse_mask + 1)) / words_per_row));
}

std::uint32_t scan_blocks(const DeviceState& state) {
  const bool is_for_a_gpu = state.queue.shape() == compute::Shape::gpu;
  return divide_up<std::uint32_t>(state.layout.bin_count,
                                  is_for_a_gpu ? GPU_SCAN_BLOCK : CPU_SCAN_BLOCK);
}

void scan_bins(DeviceState& state) {
  const std::uint32_t blocks = scan_blocks(state);
  state.launches->sum_bins(compute::blocks(blocks));
  state.launches->scan_bins(compute::blocks(blocks));
}

void tidy(DeviceState& state, Pool& pool) {
  if (pool.rows > cached_rows || rows_gone(state, pool) > state.alive_in(pool) / 4) {
    sort(state, pool);
  } else {
    sweep_if_needed(state, pool);
  }
}

void sweep_if_needed(DeviceState& state, Pool& pool) {
  if (rows_gone(state, pool) > pool.storage - pool.limit) sort(state, pool);
}

}  // namespace formicary::sim
