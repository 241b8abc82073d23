#include "sim/tick.hpp"

#include <algorithm>

#include "common/units.hpp"
#include "sim/launches.hpp"
#include "sim/sorting.hpp"

namespace formicary {
namespace {

using compute::blocks;
using compute::rows;

constexpr int sort_ticks = 32;

/// The rows of the largest pool of those that have one of these minds.
std::uint32_t most_rows_of(Engine& engine, std::initializer_list<Mind> minds) {
  std::uint32_t most = 0;
  for (const Pool& pool : engine.species_pools().subspan(1)) {
    if (std::ranges::count(minds, engine.mind_of(pool)) > 0) most = std::max(most, pool.rows);
  }
  return most;
}

std::uint32_t most_large_rows(Engine& engine) {
  return most_rows_of(engine, {Mind::queen, Mind::grazer, Mind::hunter, Mind::planner});
}

/// Only the device knows how many claims there are. Few creatures make one at any one time.
std::size_t likely_claims(const Engine& engine) {
  constexpr std::uint32_t rows_per_claim = 16;
  return divide_up(engine.most_rows(), rows_per_claim);
}

/// Whether the kernels of fused.cl are the quicker way. A world's first tick does without them, so
/// that the self-test compiles and checks both ways.
bool is_small(const Engine& engine) {
  constexpr std::uint32_t most_rows = 2048;
  constexpr int most_bins = 65536;
  return engine.tick != 0 && engine.most_rows() <= most_rows && engine.world.bin_count <= most_bins;
}

/// A bit for each gate that has begun to count.
std::uint32_t open_gates(const Engine& engine) {
  std::uint32_t bits = 0;
  for (std::size_t gate = 0; gate < engine.settings.gates().size(); gate++)
    bits |= engine.tick >= engine.settings.gates()[gate].first_tick() ? 1U << gate : 0;
  return bits;
}

void bin_ants(Engine& engine) {
  Launches& run = *engine.launches;
  if (run.bin_few_ants && is_small(engine)) {
    (*run.bin_few_ants)(compute::alone);
    return;
  }
  const compute::Work ants = rows(engine.ants().rows);
  clear_counts(engine);
  run.count_ants(ants);
  run.sample_crowds(ants);
  scan_bins(engine);
  run.place_ants(ants);
}

void move_bodies(Engine& engine) {
  Launches& run = *engine.launches;
  const compute::Work ants = rows(engine.ants().rows);
  bin_ants(engine);
  run.post_landmarks(rows(std::max(most_large_rows(engine), engine.sites().rows)));
  const std::uint32_t counting = open_gates(engine);
  engine.bindings.values.at("counting") = counting;
  if (counting != 0) run.note_sides(ants);
  run.move_ants(ants);
  if (counting != 0) run.count_crossings(ants);
  run.move_animals(rows(most_large_rows(engine)));
}

void settle_claims(Engine& engine) {
  engine.launches->count_ties(rows(likely_claims(engine)));
  engine.launches->grant_claims(rows(likely_claims(engine)));
}

/// Runs a stage of each species of workers, or else of planners, that has it and is alive.
void run_stage(Engine& engine, bool of_workers,
               std::optional<compute::Launch> PoolLaunches::* stage,
               std::optional<compute::Work> work = {}) {
  for (const Pool& pool : engine.species_pools()) {
    std::optional<compute::Launch>& launch = engine.launches->of_pool[pool.index].*stage;
    if (launch && engine.settings.species()[pool.index].is_worker() == of_workers &&
        engine.population(pool.index) > 0)
      (*launch)(work.value_or(rows(pool.rows)));
  }
}

void plan(Engine& engine) {
  engine.queue.zero(engine.buffer("bids"));
  run_stage(engine, false, &PoolLaunches::think);
  run_stage(engine, false, &PoolLaunches::settle_bids);
  run_stage(engine, false, &PoolLaunches::plan_paths,
            compute::tasks(engine.settings.whole("planning.slots")));
}

/// Shares out the food that minds have claimed, and lays the ants' marks.
void settle_thoughts(Engine& engine) {
  Launches& run = *engine.launches;
  if (run.settle_few_thoughts && is_small(engine)) {
    (*run.settle_few_thoughts)(compute::alone);
    return;
  }
  settle_claims(engine);
  run.serve_meals(rows(std::max<std::size_t>(likely_claims(engine), engine.sites().rows)));
  if (engine.ants().rows != 0) engine.open_tiles();
  run.lay_trails(rows(engine.ants().rows));
}

void think(Engine& engine) {
  Launches& run = *engine.launches;
  const compute::Work ants = rows(engine.ants().rows);
  engine.bindings.values.at("has_fences") =
      std::ranges::any_of(engine.census.tiles[LAYER_KEEP_OUT], std::identity()) ? 1 : 0;
  run.think_forager(ants);
  run.think_animals(rows(most_rows_of(engine, {Mind::queen, Mind::grazer, Mind::hunter})));
  run_stage(engine, true, &PoolLaunches::think, ants);
  if (engine.world.has_garden != 0) plan(engine);
  settle_thoughts(engine);
  run_stage(engine, true, &PoolLaunches::lay_discs, rows(ants.count * DISC_CELLS));
}

void diffuse(Engine& engine, std::initializer_list<int> layers) {
  Launches& run = *engine.launches;
  std::uint32_t due = 0;
  for (const int layer : layers) {
    if (std::ranges::any_of(engine.census.tiles[layer], std::identity())) due |= 1U << layer;
  }
  if (due == 0) return;
  engine.bindings.values.at("due") = due;
  run.reach_neighbours(blocks(engine.census.slots_high));
  engine.open_tiles();
  run.diffuse(blocks(engine.census.slots_high));
  run.turn_pages(rows(engine.census.slots_high));
}

void live(Engine& engine) {
  Launches& run = *engine.launches;
  const std::uint32_t sites = engine.sites().rows;
  run.offer_room(rows(SOURCE_SITES));
  run.tend_sites(rows(sites));
  run.measure_spacing(blocks(std::size_t{most_rows_of(engine, {Mind::queen})} *
                             divide_up<std::uint32_t>(sites, SITE_BLOCK)));
  run.live(rows(std::max(engine.ants().rows, most_large_rows(engine))));
  settle_claims(engine);
  if (engine.ants().rows != 0) {
    constexpr std::size_t claims_per_alarm = 16;
    run.raise_alarms(rows(likely_claims(engine)));
    engine.open_tiles();
    run.paint_alarms(blocks(divide_up(likely_claims(engine), claims_per_alarm)));
  }
  run.begin_and_end(rows(likely_claims(engine) + 1));  // a pile may ripen in an empty world
}

void graze_and_smell(Engine& engine) {
  Launches& run = *engine.launches;
  const compute::Work grazers = rows(most_rows_of(engine, {Mind::grazer}));
  run.reach_for_plants(grazers);
  run.eat_plants(grazers);
  run.settle_plants(grazers);
  run.note_smells(rows(engine.most_rows()));
  engine.open_tiles();
  run.lay_smells(rows(std::max(engine.ants().rows, most_large_rows(engine))));
  if (engine.alive(GROUP_CARCASSES) != 0) run.lay_reek(rows(engine.sites().rows));
}

}  // namespace

// Rows are added only at the end of `live`, and nothing later in that tick is launched by the
// number of rows. So the last census gives every EACH_BATCH the work-items that it needs.
//
// Minds run on even ticks. The odd ones share out the rest, to keep ticks of a similar length.
void run_tick(Engine& engine) {
  const std::uint64_t tick = engine.tick;
  engine.set_epoch(0);
  for (Pool& pool : engine.pools) (tick % sort_ticks == 3 ? tidy : sweep_if_needed)(engine, pool);
  move_bodies(engine);
  if (tick % THINK_TICKS == 0) think(engine);
  if (tick % DIFFUSE_TICKS == 1)
    diffuse(engine, {LAYER_FOOD, LAYER_ATTACK, LAYER_KEEP_OUT, LAYER_SIGHT});
  if (tick % DIFFUSE_TICKS == 3)
    diffuse(engine, {LAYER_HOME, LAYER_ANT_SMELL, LAYER_PREY_SMELL, LAYER_PREDATOR_SMELL});
  if (tick % LIFE_TICKS == 1) live(engine);
  if (tick % LIFE_TICKS == 5) graze_and_smell(engine);
  engine.tick++;
}

}  // namespace formicary
