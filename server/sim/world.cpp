#include "sim/world.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "sim/minds.hpp"
#include "sim/painting.hpp"
#include "sim/sight_update.hpp"
#include "sim/tick.hpp"

namespace formicary::sim {
namespace {

/// The part of the state that the host keeps, and the running totals that rules read.
std::uint64_t host_hash(const DeviceState& state) {
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t value) { hash = hash_pair(hash, value); };
  for (const std::uint64_t value : {state.seed, state.tick, state.changes}) add(value);
  add(state.settings.hash());
  for (const SpeciesDefinition& species : state.settings.species())
    add(hash_pair(diet_of(species, state.settings.species()), master_task_of(species)));
  for (const int species : state.layout.species_of) add(species);
  // A total of 0 is left out, so that a new one changes no hash until something is counted in it.
  const auto add_total = [&](std::uint64_t index, const Wide& total) {
    if (value_of(total) != 0) add(hash_pair(index, value_of(total)));
  };
  for (int flow = 0; flow < FLOWS; flow++) add_total(flow, state.census.flows[flow]);
  for (int colony = 1; colony < OWNERS; colony++) {
    add(state.sights.at(colony)->hash());
    add(hash_pair(state.layout.colonies[colony].traits, state.layout.colonies[colony].site));
    for (int total = 0; total < TOTALS_OF_A_COLONY; total++) {
      if (colony_totals.at(total).use == ColonyTotal::Use::accounts)
        add_total(total, state.census.colony_totals[colony][total]);
    }
  }
  return hash;
}

template <typename Row>
std::vector<Row> living_rows(DeviceState& state, const Pool& pool) {
  std::vector<Row> rows = state.read_rows<Row>(pool);
  std::erase_if(rows, [](const Row& row) { return row.state == GONE; });
  return rows;
}

}  // namespace

World::World(const compute::Program& program, const Blueprint& blueprint, const std::string& name,
             const compute::QueueOptions& options)
    : state_(std::make_unique<DeviceState>(program, blueprint, name, options)) {}

World::~World() = default;

std::vector<Bill> World::step(const std::vector<Painting>& paintings) {
  run_tick(*state_);
  const PendingLookouts lookouts = list_lookouts_if_due(*state_);
  const auto bills = pay_and_paint(*state_, paintings);
  state_->read_census();  // which waits for all of that
  if (lookouts) see_from(*state_, lookouts);
  return *bills;
}

void World::set_parameter(std::string_view key, double value) {
  state_->settings.set(key, value);
  state_->write_rules();
}

void World::set_rules(int colony, const Colony& rules) {
  Colony& kept = state_->layout.colonies[colony];
  if (std::memcmp(&kept, &rules, sizeof rules) == 0) return;
  kept = rules;
  state_->write_rules();
}

void World::set_sky(const Sky& sky) {
  if (std::memcmp(&state_->layout.sky, &sky, sizeof sky) == 0) return;
  state_->layout.sky = sky;
  state_->write_rules();
}

void World::count_change() { state_->changes++; }

void World::clear_site_events() {
  state_->census.event_count = 0;
  state_->write_census();
}

std::uint64_t World::tick() const { return state_->tick; }
std::uint64_t World::seed() const { return state_->seed; }
std::uint64_t World::changes() const { return state_->changes; }
const Settings& World::settings() const { return state_->settings; }
const Extent& World::extent() const { return state_->extent; }
const WorldLayout& World::layout() const { return state_->layout; }
const Census& World::census() const { return state_->census; }
int World::population(int species) const { return state_->population(species); }
const std::shared_ptr<const Sight>& World::sight_of(int colony) const {
  return state_->sights.at(colony);
}

int World::ants_of(int colony, int caste) const {
  if (caste != 0) return census().castes[caste][colony];
  int workers = census().alive[ant_species][colony];
  for (const auto& others : census().castes) workers -= others[colony];
  return workers;
}

int World::room_for(int group, int owner) const {
  const Capacity capacity = layout().capacities[group];
  int room = capacity.limit - state_->alive(group);
  for (int other = 1; other <= layout().colony_slots; other++) {
    if (other != owner) room -= std::max(0, capacity.reserved - census().alive[group][other]);
  }
  return room;
}

Audit World::audit() const {
  DeviceState& state = *state_;
  state.queue.zero(state.buffer("totals"));
  for (const Pool& pool : state.pools) {
    state.run("audit_pool", pool);
    if (state.has_minds(pool)) state.run("audit_minds", pool);
  }
  if (state.layout.has_garden != 0)
    state.run("audit_garden", compute::rows(state.layout.heights_at));
  state.run("audit_scent", compute::blocks(state.census.slots_high));
  state.run("audit_plants", compute::rows(state.buffer("patches").bytes / sizeof(Patch)));
  const auto terrain = state.queue.read_along<Wide>(state.buffer("terrain_totals"), 1);
  const Totals totals = state.queue.read<Totals>(state.buffer("totals"), 1).front();

  std::uint64_t ledger = 0;
  for (int flow = 0; flow < FLOWS; flow++)
    ledger += flows.at(flow).sign * value_of(state.census.flows[flow]);
  return {hash_pair(host_hash(state), value_of(totals.hash) + value_of(terrain->front())),
          static_cast<std::int64_t>(value_of(totals.energy) - ledger)};
}

std::vector<CreatureRow> World::creatures(int species) const {
  const bool is_worker = settings().species().at(species).is_worker();
  auto rows =
      living_rows<CreatureRow>(*state_, state_->pools.at(is_worker ? ant_species : species));
  std::erase_if(rows, [&](const CreatureRow& row) {
    return is_worker && settings().workers_of(row.colony) != species;
  });
  return rows;
}

std::map<std::uint64_t, v1::Mind> World::minds(const std::vector<std::uint64_t>& ids) const {
  DeviceState& state = *state_;
  std::map<std::uint64_t, v1::Mind> found;
  if (ids.empty() || state.layout.has_garden == 0) return found;
  const compute::Buffer copies = state.queue.upload(std::vector<Planner>(ids.size()));
  const DeviceState::Extras wanted = {{"ids", state.queue.upload(ids)},
                                      {"copies", copies},
                                      {"count", static_cast<std::uint32_t>(ids.size())}};
  for (const Pool& pool : state.pools) {
    if (state.has_minds(pool)) state.run("copy_minds", pool, wanted);
  }
  const std::vector<Planner> planners = state.queue.read<Planner>(copies, ids.size());
  for (std::size_t index = 0; index < ids.size(); index++) {
    if (planners[index].task_count > 0) found[ids[index]] = describe(planners[index]);
  }
  return found;
}

std::vector<SiteRow> World::sites() const { return living_rows<SiteRow>(*state_, state_->sites()); }

std::array<int, 2> World::scent(int layer, int colony, int x, int y) const {
  DeviceState& state = *state_;
  x >>= state.layout.layers[layer].shift;
  y >>= state.layout.layers[layer].shift;
  const std::size_t page = state.page_of(layer, colony, {x / TILE, y / TILE});
  const int sample = y % TILE * TILE + x % TILE;
  return unpacked(
      state.queue.read<int>(state.buffer("scent"), 1, page * TILE_SAMPLES + sample).front());
}

int World::scent_tiles() const {
  int tiles = 0;
  for (const auto& layer : state_->census.tiles)
    tiles = std::reduce(std::begin(layer), std::end(layer), tiles);
  return tiles;
}

std::map<std::string, double> World::take_kernel_times_ms() const {
  return state_->queue.take_kernel_times();
}

compute::QueueCounts World::queue_counts() const { return state_->queue.counts(); }

}  // namespace formicary::sim
