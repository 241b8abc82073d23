#include "sim/simulation.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "common/units.hpp"
#include "sim/chronicle.hpp"
#include "sim/commands.hpp"
#include "sim/engine.hpp"
#include "sim/game.hpp"
#include "sim/match.hpp"
#include "sim/minds.hpp"
#include "sim/populate.hpp"
#include "sim/routes.hpp"
#include "sim/saved_game.hpp"
#include "sim/survey.hpp"
#include "sim/tick.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t immigration_ticks = std::uint64_t{10} * ticks_per_second;

/// The part of the state that the host keeps, and the device's running totals.
std::uint64_t host_hash(const Engine& engine) {
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t value) { hash = hash_pair(hash, value); };
  for (const std::uint64_t value :
       {engine.seed, engine.tick, engine.changes, value_of(engine.census.immigrants)})
    add(value);
  for (const Setting& setting : engine.settings.all())
    add(to_fixed(setting.parameter->unit, setting.value));
  for (const SpeciesName& species : engine.settings.species())
    add(hash_pair(diet_of(species), master_task_of(species)));
  for (const int species : engine.world.species_of) add(species);
  for (const Wide& flow : engine.census.flows) add(value_of(flow));
  for (int number = 1; number < OWNERS; number++) {
    const ColonyRecord& colony = engine.colonies.at(number);
    for (const char letter : colony.name) add(static_cast<unsigned char>(letter));
    add(colony.id);
    add(colony.is_finished ? 1 : 0);
    add(colony.sight->hash());
    add(engine.world.colonies[number].traits);
    add(engine.world.colonies[number].site);
    add(value_of(engine.census.loads_delivered[number]));
    for (const Wide& book : engine.census.books[number]) add(value_of(book));
    add(hash_of(colony.play));
  }
  add(hash_of(engine.game));
  return hash;
}

void review(Engine& engine) {
  review_census(engine);
  judge_match(engine);
  write_sides(engine);
}

std::uint64_t due_tick(const Engine& engine, const v1::TimedCommand& event) {
  return event.tick() + (engine.is_match() ? engine.game.first_tick() : 0);
}

void hold_events(Engine& engine) {
  for (std::size_t index = 0; index < engine.settings.events().size(); index++) {
    if (due_tick(engine, engine.settings.events()[index]) != engine.tick) continue;
    v1::Command command = engine.settings.events()[index].command();
    command.clear_player_colony_id();
    if (command.has_drop_food()) {
      v1::DropFood& food = *command.mutable_drop_food();
      if (food.radius() == 0)
        food.set_radius(static_cast<float>(engine.settings.number("food.radius")));
      if (food.energy() == 0)
        food.set_energy(static_cast<float>(engine.settings.number("food.energy")));
    }
    if (const v1::Outcome outcome = apply_command(engine, command);
        outcome.status() != v1::Outcome::STATUS_APPLIED)
      engine.add_event(v1::Event::KIND_EVENT_FAILED, "a timed change failed: " + outcome.reason());
  }
}

template <typename Row>
std::vector<Row> living_rows(Engine& engine, const Pool& pool) {
  std::vector<Row> rows = engine.read_rows<Row>(pool);
  std::erase_if(rows, [](const Row& row) { return row.state == GONE; });
  return rows;
}

}  // namespace

Simulation::Simulation(const compute::Program& program, const Scenario& scenario,
                       const compute::QueueOptions& options)
    : engine_(std::make_unique<Engine>(program, blueprint_of(scenario), scenario.name, options)) {
  open_game(*engine_, scenario);
}

Simulation::~Simulation() = default;

v1::Outcome Simulation::apply(const v1::Command& command) {
  v1::Outcome outcome = apply_command(*engine_, command);
  review(*engine_);
  return outcome;
}

void Simulation::step() {
  if (engine_->game.phase() == v1::PHASE_LOBBY) start_match(*engine_);
  hold_events(*engine_);
  run_tick(*engine_);
  const std::optional<PendingSurvey> survey = begin_survey_if_due(*engine_);
  const Repainting routes = repaint_routes(*engine_);
  engine_->read_census();  // the tick's one wait
  if (survey) finish_survey(*engine_, *survey);
  review_census(*engine_);
  note_payments(*engine_, routes);
  tend_game(*engine_);
  if (engine_->tick % immigration_ticks == 0 && engine_->settings.whole("world.immigration") != 0)
    admit_immigrants(*engine_);
  review(*engine_);
}

std::uint64_t Simulation::tick() const { return engine_->tick; }
std::uint64_t Simulation::tick_of(const v1::TimedCommand& event) const {
  return due_tick(*engine_, event);
}
const Extent& Simulation::extent() const { return engine_->extent; }
const Settings& Simulation::settings() const { return engine_->settings; }
v1::Statistics Simulation::statistics() const { return statistics_of(*engine_); }
const ColonyRecord& Simulation::colony_record(int number) const {
  return engine_->colonies.at(number);
}
int Simulation::colony_slots() const { return engine_->world.colony_slots; }
int Simulation::colony_with(std::uint64_t id) const { return engine_->colony_with(id); }
const v1::SavedGame& Simulation::game() const { return engine_->game; }
std::vector<v1::Event> Simulation::take_events() { return std::exchange(engine_->events, {}); }

Audit Simulation::audit() {
  Engine& engine = *engine_;
  engine.queue.zero(engine.buffer("totals"));
  for (const Pool& pool : engine.pools) {
    engine.run("audit_pool", pool);
    if (engine.has_minds(pool)) engine.run("audit_minds", pool);
  }
  if (engine.world.has_garden != 0)
    engine.run("audit_garden", compute::rows(engine.world.heights_at));
  engine.run("audit_scent", compute::blocks(engine.census.slots_high));
  engine.run("audit_plants", compute::rows(engine.buffer("patches").bytes / sizeof(Patch)));
  const auto terrain = engine.queue.read_along<Wide>(engine.buffer("terrain_totals"), 1);
  const Totals totals = engine.queue.read<Totals>(engine.buffer("totals"), 1).front();

  std::uint64_t ledger = 0;
  for (int flow = 0; flow < FLOWS; flow++) {
    const std::uint64_t amount = value_of(engine.census.flows[flow]);
    ledger = flow < FIRST_OUTFLOW ? ledger + amount : ledger - amount;
  }
  return {hash_pair(host_hash(engine), value_of(totals.hash) + value_of(terrain->front())),
          static_cast<std::int64_t>(value_of(totals.energy) - ledger)};
}

std::vector<CreatureRow> Simulation::creatures(int species) {
  const bool is_worker = settings().species().at(species).is_worker();
  auto rows =
      living_rows<CreatureRow>(*engine_, engine_->pools.at(is_worker ? ant_species : species));
  std::erase_if(rows, [&](const CreatureRow& row) {
    return is_worker && settings().workers_of(row.colony) != species;
  });
  return rows;
}

std::map<std::uint64_t, v1::Mind> Simulation::minds(const std::vector<std::uint64_t>& ids) {
  Engine& engine = *engine_;
  std::map<std::uint64_t, v1::Mind> found;
  if (ids.empty() || engine.world.has_garden == 0) return found;
  const compute::Buffer copies = engine.queue.upload(std::vector<Planner>(ids.size()));
  const Engine::Extras wanted = {{"ids", engine.queue.upload(ids)},
                                 {"copies", copies},
                                 {"count", static_cast<std::uint32_t>(ids.size())}};
  for (const Pool& pool : engine.pools) {
    if (engine.has_minds(pool)) engine.run("copy_minds", pool, wanted);
  }
  const std::vector<Planner> planners = engine.queue.read<Planner>(copies, ids.size());
  for (std::size_t index = 0; index < ids.size(); index++) {
    if (planners[index].task_count > 0) found[ids[index]] = describe(planners[index]);
  }
  return found;
}

std::vector<SiteRow> Simulation::sites() {
  return living_rows<SiteRow>(*engine_, engine_->sites());
}

std::array<int, 2> Simulation::scent(int layer, int colony, int x, int y) {
  Engine& engine = *engine_;
  x >>= engine.world.layers[layer].shift;
  y >>= engine.world.layers[layer].shift;
  const std::size_t page = engine.page_of(layer, colony, {x / TILE, y / TILE});
  const int sample = y % TILE * TILE + x % TILE;
  return unpacked(
      engine.queue.read<int>(engine.buffer("scent"), 1, page * TILE_SAMPLES + sample).front());
}

int Simulation::scent_tiles() const {
  int tiles = 0;
  for (const auto& layer : engine_->census.tiles)
    tiles = std::reduce(std::begin(layer), std::end(layer), tiles);
  return tiles;
}

std::map<std::string, double> Simulation::take_kernel_times_ms() {
  return engine_->queue.take_kernel_times();
}

compute::QueueCounts Simulation::queue_counts() const { return engine_->queue.counts(); }

}  // namespace formicary
