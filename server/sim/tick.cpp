#include "sim/tick.hpp"

#include <algorithm>

#include "common/units.hpp"
#include "sim/survey.hpp"

namespace formicary {
namespace {

constexpr int sort_ticks = 32;

// Kernels that total something have each work-item take many rows, to spare the shared sum.
constexpr std::uint32_t rows_per_total = 64;

constexpr std::size_t cpu_list_items = 1024;
constexpr std::size_t gpu_list_items = 32768;

/// A launch size for a kernel over a list whose length only the device knows.
std::size_t list_items(const Engine& engine, const Pool& pool) {
  return std::min<std::size_t>(pool.rows, engine.is_on_a_cpu ? cpu_list_items : gpu_list_items);
}

std::size_t batches(Engine& engine) { return divide_up<std::size_t>(engine.ants().rows, BATCH); }

/// A bit for each gate that has begun to count.
std::uint32_t open_gates(const Engine& engine) {
  std::uint32_t bits = 0;
  for (std::size_t gate = 0; gate < engine.settings.gates().size(); gate++)
    bits |= engine.tick >= engine.settings.gates()[gate].first_tick() ? 1U << gate : 0;
  return bits;
}

void move_bodies(Engine& engine, bool thinking) {
  const Engine::Extras mode = {{"thinking", thinking ? 1 : 0}};
  engine.run("begin_tick", engine.is_on_a_cpu ? cpu_list_items : gpu_list_items);
  engine.run("count_ants", batches(engine), engine.ants());
  engine.run("note_crowds", list_items(engine, engine.ants()));
  engine.run("sample_crowds", batches(engine), engine.ants());
  engine.run("keep_samples", list_items(engine, engine.ants()));
  engine.scan_bins();
  engine.run("place_ants", batches(engine), engine.ants());
  const std::span<Pool> large = engine.species_pools().subspan(1);
  for (const Pool& pool : large) engine.run("post_creatures", pool, mode);
  engine.run("post_sites", engine.sites(), mode);
  const std::uint32_t counting = open_gates(engine);
  if (counting != 0) engine.run("note_sides", engine.ants());
  engine.run("move_ants", batches(engine), engine.ants());
  if (counting != 0) engine.run("count_crossings", engine.ants(), {{"counting", counting}});
  for (const Pool& pool : large) engine.run("move_creatures", pool);
}

void settle_claims(Engine& engine) {
  const std::size_t items = std::max<std::size_t>(1, list_items(engine, engine.ants()));
  engine.run("count_ties", items);
  engine.run("grant_claims", items);
}

void lay(Engine& engine, std::string_view kernel, const Pool& pool) {
  engine.run(kernel, pool, {{"count", pool.rows}});
}

bool is_in_use(const Engine& engine, const Pool& pool, Mind mind) {
  return engine.mind_of(pool) == mind && engine.population(pool.index) > 0;
}

/// The other workers' kernels run over the ants' pool.
void follow_instincts(Engine& engine) {
  for (const Pool& pool : engine.species_pools()) {
    for (const auto& [mind, kernel] : {std::pair(Mind::blind, "think_blind"),
                                       {Mind::antennae, "think_antennae"},
                                       {Mind::artist, "think_artist"}}) {
      if (!is_in_use(engine, pool, mind)) continue;
      Engine::Extras own = {{"species", pool.bindings.buffer("species")}};
      if (mind == Mind::artist) own["discs"] = pool.bindings.buffer("discs");
      engine.run(kernel, engine.ants(), own);
    }
  }
}

void plan(Engine& engine) {
  engine.queue.zero(engine.buffer("bids"));
  for (const std::string_view stage : {"think_planner", "settle_bids", "plan_paths"}) {
    for (const Pool& pool : engine.species_pools()) {
      if (!is_in_use(engine, pool, Mind::planner)) continue;
      engine.run(stage, stage == "plan_paths" ? engine.settings.whole("planning.slots") : pool.rows,
                 pool);
    }
  }
}

void think(Engine& engine) {
  constexpr std::array minds = {"think_forager", "think_queen", "think_grazer", "think_hunter"};
  const bool is_fenced = std::ranges::any_of(engine.census.tiles[LAYER_KEEP_OUT], std::identity());
  const bool is_recalling = std::ranges::any_of(engine.world.colonies, &Colony::is_recalled);
  const Engine::Extras mode = {{"sniffing", engine.tick % LIFE_TICKS == 0 ? 1 : 0},
                               {"fenced", is_fenced ? 1 : 0},
                               {"recalling", is_recalling ? 1 : 0},
                               {"mixed", has_other_workers(engine.world) ? 1 : 0}};
  for (const Pool& pool : engine.species_pools()) {
    if (engine.mind_of(pool) > Mind::hunter) continue;
    engine.run(minds.at(static_cast<std::size_t>(engine.mind_of(pool))),
               pool.index == ant_species ? batches(engine) : pool.rows, pool, mode);
  }
  follow_instincts(engine);
  if (engine.world.has_garden != 0) plan(engine);
  settle_claims(engine);
  for (const Pool& pool : engine.species_pools()) {
    const Mind mind = engine.mind_of(pool);
    if (mind == Mind::forager || mind == Mind::hunter)
      engine.run("take_food", list_items(engine, pool), pool);
  }
  engine.run("settle_sites", engine.sites());
  engine.open_tiles();
  lay(engine, "lay_marks", engine.ants());
  for (const Pool& pool : engine.species_pools()) {
    if (!is_in_use(engine, pool, Mind::artist)) continue;
    const std::uint32_t marks = engine.ants().rows * DISC_CELLS;
    engine.run("lay_marks", marks, {{"marks", pool.bindings.buffer("discs")}, {"count", marks}});
  }
}

void diffuse(Engine& engine, std::initializer_list<int> layers) {
  std::uint32_t due = 0;
  for (const int layer : layers) due |= 1U << layer;
  const Engine::Extras mode = {{"due", due}};
  const std::size_t slots =
      engine.census.slots_high + 8;  // with some for tiles opened since the census
  engine.run("reach_neighbours", slots * 4, mode);
  engine.open_tiles();
  engine.run("diffuse", slots * STRIPS * (engine.is_on_a_cpu ? 1 : ROW_PARTS), mode);
  engine.run("turn_pages", slots, mode);
}

void live(Engine& engine) {
  const Pool& sites = engine.sites();
  const Pool& ants = engine.ants();
  engine.run("offer_room", SOURCE_SITES);
  engine.run("tend_sites", sites);
  for (const Pool& pool : engine.species_pools())
    engine.run("live", divide_up(pool.rows, rows_per_total), pool);
  settle_claims(engine);
  engine.run("raise_alarms", list_items(engine, ants), ants);
  engine.open_tiles();
  engine.run("paint_alarms", list_items(engine, ants), ants);
  for (const Pool& pool : engine.species_pools())
    engine.run("begin_and_end", list_items(engine, pool), pool);
  for (const int species : {ant_species, queen_species})
    engine.run("hatch", list_items(engine, sites), engine.pools[species]);
  engine.run("ripen_pile", 1);
}

void graze_and_smell(Engine& engine) {
  for (const std::string_view stage : {"reach_for_plants", "eat_plants", "settle_plants"}) {
    for (const Pool& pool : engine.species_pools()) {
      if (engine.mind_of(pool) == Mind::grazer) engine.run(stage, pool);
    }
  }
  for (const Pool& pool : engine.species_pools()) engine.run("give_off_smell", pool);
  engine.run("reek", engine.sites());
  engine.open_tiles();
  for (const Pool& pool : engine.species_pools()) lay(engine, "lay_marks", pool);
  lay(engine, "raise_marks", engine.sites());
}

}  // namespace

// Minds run on even ticks. The odd ones share out the rest, to keep ticks of a similar length.
void run_tick(Engine& engine) {
  const std::uint64_t tick = engine.tick;
  engine.set_epoch(0);
  for (Pool& pool : engine.pools) {
    if (tick % sort_ticks == 3) {
      engine.sort(pool);
    } else {
      engine.sweep_if_needed(pool);
    }
  }
  move_bodies(engine, tick % THINK_TICKS == 0);
  if (tick % THINK_TICKS == 0) think(engine);
  if (tick % DIFFUSE_TICKS == 1)
    diffuse(engine, {LAYER_FOOD, LAYER_ATTACK, LAYER_KEEP_OUT, LAYER_SIGHT});
  if (tick % DIFFUSE_TICKS == 3)
    diffuse(engine, {LAYER_HOME, LAYER_ANT_SMELL, LAYER_PREY_SMELL, LAYER_PREDATOR_SMELL});
  if (tick % LIFE_TICKS == 1) live(engine);
  if (tick % LIFE_TICKS == 5) graze_and_smell(engine);
  engine.tick++;
  engine.read_census();
  if (tick % sort_ticks == 7) survey(engine);
}

}  // namespace formicary
