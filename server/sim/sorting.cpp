#include "sim/sorting.hpp"

#include <algorithm>

#include "common/units.hpp"
#include "sim/launches.hpp"

namespace formicary {
namespace {

constexpr std::uint32_t cached_rows = 512;  // a pool this small is as quick in any order

int rows_gone(const Engine& engine, const Pool& pool) {
  return static_cast<int>(pool.rows) - engine.alive_in(pool);
}

void sort(Engine& engine, Pool& pool) {
  PoolLaunches& launches = engine.launches->of_pool.at(&pool - engine.pools.data());
  const compute::Work rows = compute::rows(pool.rows);
  clear_counts(engine);
  launches.count_rows(rows);
  scan_bins(engine);
  launches.assign_rows(rows);
  const auto words = static_cast<std::uint32_t>(pool.words);
  const auto room = static_cast<std::uint32_t>(spare_words(pool.rows) / pool_words(1, pool.rows));
  for (std::uint32_t first = 0; first < words; first += room) {
    engine.bindings.values.at("first_column") = first;
    engine.bindings.values.at("columns") = std::min(room, words - first);
    launches.lift_columns(rows);
    launches.lower_columns(rows);
  }
  if (launches.move_minds) {
    engine.queue.zero(pool.bindings.buffer("spare_minds"));
    (*launches.move_minds)(rows);
    std::swap(pool.bindings.values.at("minds"), pool.bindings.values.at("spare_minds"));
  }
  engine.census.rows[pool.index] = engine.alive_in(pool);
  engine.note_rows();
}

}  // namespace

void clear_counts(Engine& engine) {
  constexpr int words_per_row = 16;  // of work; clearing a word is very little
  const World& world = engine.world;
  engine.launches->clear_counts(
      compute::rows(std::max(world.bin_count, TABLES * (world.coarse_mask + 1)) / words_per_row));
}

std::uint32_t scan_blocks(const Engine& engine) {
  const bool is_for_a_gpu = engine.queue.shape() == compute::Shape::gpu;
  return divide_up<std::uint32_t>(engine.world.bin_count,
                                  is_for_a_gpu ? GPU_SCAN_BLOCK : CPU_SCAN_BLOCK);
}

void scan_bins(Engine& engine) {
  const std::uint32_t blocks = scan_blocks(engine);
  engine.launches->sum_bins(compute::blocks(blocks));
  engine.launches->scan_bins(compute::blocks(blocks));
}

void tidy(Engine& engine, Pool& pool) {
  if (pool.rows > cached_rows || rows_gone(engine, pool) > engine.alive_in(pool) / 4) {
    sort(engine, pool);
  } else {
    sweep_if_needed(engine, pool);
  }
}

void sweep_if_needed(Engine& engine, Pool& pool) {
  if (rows_gone(engine, pool) > pool.storage - pool.limit) sort(engine, pool);
}

}  // namespace formicary
