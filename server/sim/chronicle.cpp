#include "sim/chronicle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "sim/engine.hpp"
#include "sim/game.hpp"
#include "sim/standings.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t ticks_between_refusal_reports = std::uint64_t{60} * ticks_per_second;
constexpr std::uint64_t ticks_between_alerts = std::uint64_t{30} * ticks_per_second;

int trait_level(const Engine& engine, int colony, int trait) {
  return engine.world.colonies[colony].traits >> (trait * TRAIT_BITS) & ((1 << TRAIT_BITS) - 1);
}

void set_place(v1::Point& point, int x, int y) {
  point.set_x(static_cast<float>(from_fixed(Unit::cells, x)));
  point.set_y(static_cast<float>(from_fixed(Unit::cells, y)));
}

/// For each thing that has a limit: its index among the refusals, its name, and how often it was
/// refused.
std::vector<std::tuple<int, std::string, std::uint64_t>> refusals_of(const Engine& engine) {
  std::vector<std::tuple<int, std::string, std::uint64_t>> refusals;
  for (const auto& [index, name] : groups_of(engine.settings))
    refusals.emplace_back(index, name, value_of(engine.census.refused[index]));
  refusals.emplace_back(GROUPS, "scent_tiles", value_of(engine.census.tiles_refused));
  return refusals;
}

void report_sites(Engine& engine) {
  Census& census = engine.census;
  if (census.event_count == 0) return;
  // Which of too many were listed is chance, so none of them is told.
  const bool is_too_many = census.event_count > EVENT_SLOTS;
  if (is_too_many)
    engine.add_event(v1::Event::KIND_MANY_NESTS,
                     fmt::format("{} nests were lost or founded at once", census.event_count));
  const std::span reported(census.events, is_too_many ? 0 : census.event_count);
  std::ranges::sort(reported, {},
                    [](const SiteEvent& event) { return std::pair(event.y, event.x); });
  constexpr std::array<std::pair<v1::Event::Kind, const char*>, 3> wording = {
      {{v1::Event::KIND_NEST_FOUNDED, " founded a nest"},
       {v1::Event::KIND_NEST_STARVED, " lost a nest to hunger"},
       {v1::Event::KIND_NEST_DESTROYED, " lost a nest to raiders"}}};
  for (const SiteEvent& event : reported) {
    const auto [kind, words] = wording.at(event.what);
    engine.add_event(kind, engine.colonies.at(event.colony).name + words, event.colony);
    set_place(*engine.events.back().mutable_place(), event.x, event.y);
  }
  census.event_count = 0;
  engine.write_census();
}

void report_refusals(Engine& engine) {
  if (engine.tick < engine.next_refusal_report || engine.tick % LIFE_TICKS != 0) return;
  for (const auto& [index, name, count] : refusals_of(engine)) {
    if (std::exchange(engine.refusals_reported.at(index), count) == count) continue;
    const std::string key = index < SPECIES_SLOTS ? "species." + name + ".limit" : "limits." + name;
    engine.add_event(
        v1::Event::KIND_LIMIT_REACHED,
        fmt::format("{} has been reached{}", key, index < SPECIES_SLOTS ? "; births wait" : ""));
    engine.next_refusal_report = engine.tick + ticks_between_refusal_reports;
  }
}

/// Tells of the nest that is worst off, of each colony whose nests have been bitten.
void report_attacks(Engine& engine) {
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    Engine::Alert& alert = engine.alerts.at(number);
    const std::uint64_t damage = value_of(engine.census.books[number][BOOK_DAMAGE]);
    if (std::exchange(alert.damage_reported, damage) == damage || engine.tick < alert.next_tick)
      continue;
    alert.next_tick = engine.tick + ticks_between_alerts;
    std::vector<SiteRow> nests = engine.read_rows<SiteRow>(engine.sites());
    std::erase_if(nests, [&](const SiteRow& site) {
      return site.state != KIND_NEST || site.colony != number;
    });
    if (nests.empty()) continue;
    const SiteRow worst = std::ranges::min(
        nests, {}, [](const SiteRow& nest) { return std::pair(nest.health, nest.id_low); });
    engine.add_event(v1::Event::KIND_NEST_ATTACKED,
                     "a nest of " + engine.colonies.at(number).name + " is under attack", number);
    set_place(*engine.events.back().mutable_place(), worst.x, worst.y);
  }
}

void describe_colony(const Engine& engine, int number, v1::Colony& colony) {
  const ColonyRecord& record = engine.colonies.at(number);
  colony.set_number(number);
  colony.set_name(record.name);
  colony.set_colour(record.colour);
  colony.set_species(engine.settings.workers_of(number));
  colony.set_finished(record.is_finished);
  colony.set_ants(engine.census.alive[ant_species][number]);
  colony.set_queens(engine.census.alive[queen_species][number]);
  colony.set_nests(engine.census.alive[GROUP_NESTS][number]);
  colony.set_loads_delivered(value_of(engine.census.loads_delivered[number]));
  *colony.mutable_score() = score_of(engine, number);
  if (engine.game.phase() != v1::PHASE_UNSPECIFIED)
    *colony.mutable_player() = describe_player(engine, number);
  for (int trait = 0; trait < TRAITS; trait++) {
    colony.add_trait_levels(trait_level(engine, number, trait));
    colony.add_upgrade_costs(from_fixed(Unit::energy, upgrade_cost(engine, number, trait)));
  }
  if (const int site = engine.world.colonies[number].site; site != 0) {
    set_place(*colony.mutable_queen_site(), (site - 1) % CELL * CELL + CELL / 2,
              (site - 1) / CELL * CELL + CELL / 2);
  }
}

}  // namespace

void review_census(Engine& engine) {
  report_sites(engine);
  report_refusals(engine);
  report_attacks(engine);
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    ColonyRecord& colony = engine.colonies.at(number);
    if (colony.is_active() &&
        engine.census.alive[GROUP_NESTS][number] + engine.census.alive[queen_species][number] ==
            0) {
      colony.is_finished = true;
      colony.play.set_finished_at(engine.tick);
      colony.play.clear_routes();
      colony.play.clear_protected_until();
      engine.add_event(v1::Event::KIND_COLONY_FINISHED, colony.name + " is finished", number);
    }
  }
}

void pass_over_old_news(Engine& engine) {
  for (int number = 1; number < OWNERS; number++)
    engine.alerts.at(number) = {value_of(engine.census.books[number][BOOK_DAMAGE])};
  for (const auto& [index, name, count] : refusals_of(engine))
    engine.refusals_reported.at(index) = count;
}

v1::Species describe(const SpeciesName& species) {
  v1::Species described;
  described.set_name(species.name);
  described.set_mind(mind_names.at(static_cast<std::size_t>(species.mind)));
  described.set_colour(species.colour);
  described.set_body(species.body);
  described.mutable_foods()->Add(species.foods.begin(), species.foods.end());
  described.mutable_tasks()->Add(species.tasks.begin(), species.tasks.end());
  return described;
}

v1::Statistics statistics_of(const Engine& engine) {
  v1::Statistics statistics;
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    if (!engine.colonies.at(number).name.empty())
      describe_colony(engine, number, *statistics.add_colonies());
  }
  for (int species = 0; species < std::ssize(engine.settings.species()); species++)
    statistics.add_population(engine.population(species));
  if (engine.game.phase() != v1::PHASE_UNSPECIFIED)
    *statistics.mutable_game() = describe_game(engine);
  Census census = engine.census;
  for (const auto& [name, wide, is_energy] : totals_of(census, engine.settings)) {
    const auto value = static_cast<std::int64_t>(value_of(*wide));
    v1::Count& count = *statistics.add_totals();
    count.set_name(name);
    count.set_value(is_energy ? from_fixed(Unit::energy, value) : static_cast<double>(value));
  }
  return statistics;
}

std::int64_t upgrade_cost(const Engine& engine, int colony, int trait) {
  const int level = trait_level(engine, colony, trait);
  return level == limits::upgrade_levels
             ? 0
             : std::int64_t{engine.settings.fixed("upgrade.cost")} << level;
}

}  // namespace formicary
