#include "sim/tick.hpp"

#include <algorithm>
#include <utility>

#include "common/units.hpp"
#include "sim/launches.hpp"
#include "sim/sorting.hpp"

namespace formicary::sim {
namespace {

using compute::blocks;
using compute::rows;

constexpr int sort_ticks = 32;

/// The rows of the largest pool of the species whose mind is such. The ants' pool is left out.
std::uint32_t most_rows_of(DeviceState& state, const auto& is_such) {
  std::uint32_t most = 0;
  for (const Pool& pool : state.species_pools().subspan(1)) {
    if (is_such(row_of(state.mind_of(pool)))) most = std::max(most, pool.rows);
  }
  return most;
}

std::uint32_t most_rows_of(DeviceState& state, int kind) {
  return most_rows_of(state, [&](const MindRow& mind) { return mind.kind == kind; });
}

std::uint32_t most_large_rows(DeviceState& state) {
  return most_rows_of(state, [](const MindRow&) { return true; });
}

/// Only the device knows how many claims there are. Few creatures make one at any one time.
std::size_t likely_claims(const DeviceState& state) {
  constexpr std::uint32_t rows_per_claim = 16;
  return divide_up(state.most_rows(), rows_per_claim);
}

/// Whether the kernels of fused.cl are the quicker way. A world's first tick does without them, so
/// that the self-test compiles and checks both ways.
bool is_small(const DeviceState& state) {
  constexpr std::uint32_t most_rows = 2048;
  constexpr int most_bins = 65536;
  return state.tick != 0 && state.most_rows() <= most_rows && state.layout.bin_count <= most_bins;
}

/// A bit for each gate that has begun to count.
std::uint32_t open_gates(const DeviceState& state) {
  std::uint32_t bits = 0;
  for (std::size_t gate = 0; gate < state.settings.gates().size(); gate++)
    bits |= state.tick >= state.settings.gates()[gate].first_tick() ? 1U << gate : 0;
  return bits;
}

/// The kernels do without their look-ups of castes while every ant is a worker, and with half their
/// contact while there are more ants than the settings allow for it.
void note_population(DeviceState& state) {
  const bool has_castes = std::ranges::any_of(state.census.castes, [&](const auto& counts) {
    return std::ranges::any_of(std::span(counts).first(state.layout.colony_slots + 1),
                               std::identity());
  });
  const bool is_populous =
      state.alive(ANT_POOL) > state.settings.world().contact_halved_above.fixed;
  const int contact_ticks = is_populous ? THINK_TICKS : 1;
  if (has_castes == (state.layout.has_castes != 0) && contact_ticks == state.layout.contact_ticks)
    return;
  state.layout.has_castes = has_castes ? 1 : 0;
  state.layout.contact_ticks = contact_ticks;
  state.write_rules();
}

void bin_ants(DeviceState& state) {
  Launches& run = *state.launches;
  if (run.bin_few_ants && is_small(state)) {
    (*run.bin_few_ants)(compute::alone);
    return;
  }
  const compute::Work ants = rows(state.ants().rows);
  clear_counts(state);
  run.count_ants(ants);
  run.sample_crowds(ants);
  scan_bins(state);
  run.place_ants(ants);
}

void move_bodies(DeviceState& state) {
  Launches& run = *state.launches;
  const compute::Work ants = rows(state.ants().rows);
  const bool is_coasting = state.tick % state.layout.contact_ticks != 0;
  if (is_coasting) {
    run.clear_scratch(rows(sizeof(Scratch) / sizeof(int)));
  } else {
    bin_ants(state);
  }
  run.post_landmarks(rows(std::max(most_large_rows(state), state.sites().rows)));
  const std::uint32_t counting = open_gates(state);
  state.bindings.values.at("counting") = counting;
  if (counting != 0) run.note_sides(ants);
  (is_coasting ? run.coast_ants : run.move_ants)(ants);
  if (counting != 0) run.count_crossings(ants);
  run.move_animals(rows(most_large_rows(state)));
}

void settle_claims(DeviceState& state) {
  state.launches->count_ties(rows(likely_claims(state)));
  state.launches->grant_claims(rows(likely_claims(state)));
}

/// Runs a kernel for each species of workers, or else of others, whose mind has it and that is
/// alive.
void run_for_minds(DeviceState& state, bool of_workers, std::string_view kernel,
                   std::optional<compute::Work> work = {}) {
  for (const Pool& pool : state.species_pools()) {
    auto& launches = state.launches->of_pool[pool.index].of_its_mind;
    if (launches.contains(kernel) &&
        state.settings.species()[pool.index].is_worker() == of_workers &&
        state.population(pool.index) > 0)
      launches.at(kernel)(work.value_or(rows(pool.rows)));
  }
}

void plan(DeviceState& state) {
  state.queue.zero(state.buffer("bids"));
  run_for_minds(state, false, "think");
  run_for_minds(state, false, "settle_bids");
  run_for_minds(state, false, "plan_paths",
                compute::tasks(state.settings.world().planning_slots.fixed));
}

/// Shares out the food that minds have claimed, and lays the ants' marks.
void settle_thoughts(DeviceState& state) {
  Launches& run = *state.launches;
  if (run.settle_few_thoughts && is_small(state)) {
    (*run.settle_few_thoughts)(compute::alone);
    return;
  }
  settle_claims(state);
  run.serve_meals(rows(std::max<std::size_t>(likely_claims(state), state.sites().rows)));
  if (state.ants().rows != 0) state.open_tiles();
  run.lay_trails(rows(state.ants().rows));
}

void think(DeviceState& state) {
  Launches& run = *state.launches;
  const compute::Work ants = rows(state.ants().rows);
  state.bindings.values.at("has_fences") =
      std::ranges::any_of(state.census.tiles[LAYER_KEEP_OUT], std::identity()) ? 1 : 0;
  run.think_forager(ants);
  run.think_animals(
      rows(most_rows_of(state, [](const MindRow& mind) { return mind.think.empty(); })));
  run_for_minds(state, true, "think", ants);
  if (state.layout.has_garden != 0) plan(state);
  settle_thoughts(state);
  run_for_minds(state, true, "lay_discs", rows(ants.count * DISC_CELLS));
}

void diffuse(DeviceState& state) {
  Launches& run = *state.launches;
  std::uint32_t due = 0;
  for (int layer = 0; layer < LAYERS; layer++) {
    if (std::cmp_equal(state.tick % DIFFUSE_TICKS, scent_layers.at(layer).diffuses_at) &&
        std::ranges::any_of(state.census.tiles[layer], std::identity()))
      due |= 1U << layer;
  }
  if (due == 0) return;
  state.bindings.values.at("due") = due;
  run.reach_neighbours(blocks(state.census.slots_high));
  state.open_tiles();
  run.diffuse(blocks(state.census.slots_high));
  run.turn_pages(rows(state.census.slots_high));
}

void live(DeviceState& state) {
  Launches& run = *state.launches;
  const std::uint32_t sites = state.sites().rows;
  run.offer_room(rows(SOURCE_SITES));
  run.tend_sites(rows(sites));
  run.measure_spacing(blocks(std::size_t{most_rows_of(state, int{KIND_QUEEN})} *
                             divide_up<std::uint32_t>(sites, SITE_BLOCK)));
  run.live(rows(std::max(state.ants().rows, most_large_rows(state))));
  settle_claims(state);
  if (state.ants().rows != 0) {
    constexpr std::size_t claims_per_alarm = 16;
    run.raise_alarms(rows(likely_claims(state)));
    state.open_tiles();
    run.paint_alarms(blocks(divide_up(likely_claims(state), claims_per_alarm)));
  }
  run.begin_and_end(rows(likely_claims(state) + 1));  // a pile may ripen in an empty world
}

void graze_and_smell(DeviceState& state) {
  Launches& run = *state.launches;
  const compute::Work grazers = rows(most_rows_of(state, int{KIND_GRAZER}));
  run.reach_for_plants(grazers);
  run.eat_plants(grazers);
  run.settle_plants(grazers);
  run.note_smells(rows(state.most_rows()));
  state.open_tiles();
  run.lay_smells(rows(std::max(state.ants().rows, most_large_rows(state))));
  if (state.alive(GROUP_CARCASSES) != 0) run.lay_reek(rows(state.sites().rows));
}

}  // namespace

// Rows are added only at the end of `live`, and nothing later in that tick is launched by the
// number of rows. So the last census gives every EACH_BATCH the work-items that it needs.
//
// Minds run on even ticks. The odd ones share out the rest, to keep ticks of a similar length.
void run_tick(DeviceState& state) {
  const std::uint64_t tick = state.tick;
  state.set_epoch(0);
  note_population(state);
  for (Pool& pool : state.pools) (tick % sort_ticks == 3 ? tidy : sweep_if_needed)(state, pool);
  move_bodies(state);
  if (tick % THINK_TICKS == 0) think(state);
  diffuse(state);
  if (tick % LIFE_TICKS == 1) live(state);
  if (tick % LIFE_TICKS == 5) graze_and_smell(state);
  state.tick++;
}

}  // namespace formicary::sim
