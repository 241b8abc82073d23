#include "sim/populate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/units.hpp"
#include "sim/chronicle.hpp"
#include "sim/ground.hpp"
#include "sim/sorting.hpp"
#include "sim/survey.hpp"

namespace formicary {
namespace {

constexpr int anywhere = -1;  // as an order's radius
constexpr int any_heading = -1;
constexpr int any_species = -1;

void add_sites(Engine& engine, const std::vector<Order>& orders, int flow) {
  sweep_if_needed(engine, engine.sites());
  engine.set_epoch(++engine.changes);
  engine.run("add_sites", compute::rows(orders.size()),
             {{"orders", engine.queue.upload(orders)},
              {"count", static_cast<std::uint32_t>(orders.size())},
              {"flow", flow}});
  engine.read_census();
}

void add_nests(Engine& engine, int colony, const std::vector<NestPlan>& nests, int flow) {
  const auto given = [&](const std::optional<double>& value, std::string_view key) {
    const Setting& setting = engine.settings.at(key);
    return to_fixed(setting.parameter->unit, value.value_or(setting.value));
  };
  std::vector<Order> orders;
  orders.reserve(nests.size());
  for (const NestPlan& nest : nests) {
    orders.push_back({.x = std::min(to_fixed(Unit::cells, nest.x), engine.world.width * CELL - 1),
                      .y = std::min(to_fixed(Unit::cells, nest.y), engine.world.height * CELL - 1),
                      .radius = engine.settings.fixed("nest.radius"),
                      .colony = colony,
                      .count = given(nest.ants, "nest.ants"),
                      .heading = any_heading,
                      .kind = KIND_NEST,
                      .energy = given(nest.energy, "nest.energy"),
                      .ant_rate = given(nest.ant_rate, "nest.ant_rate"),
                      .queen_rate = given(nest.queen_rate, "nest.queen_rate")});
  }
  add_sites(engine, orders, flow);
  add_creatures(engine, ant_species, orders, flow);
}

/// Over the whole world or, for planners that share a home, around that.
void scatter(Engine& engine, int species, int count, int flow) {
  Order order{.radius = anywhere, .count = count, .heading = any_heading};
  if (const std::optional<TilePlace> home = engine.settings.shared_home(species)) {
    order.x = home->x * CELL;
    order.y = home->y * CELL;
    order.radius =
        std::min(2 + static_cast<int>(std::sqrt(count)), limits::smallest_world_cells / 2) * CELL;
  }
  add_creatures(engine, species, {order}, flow);
}

void remove_members(Engine& engine, int species, int colony) {
  const std::vector<Order> all = {{.radius = anywhere, .colony = colony, .kind = any_species}};
  engine.run("remove_creatures", engine.pools[species], {{"orders", engine.queue.upload(all)}});
  engine.read_census();
}

void count_immigrants(Engine& engine, int count) {
  add_to(engine.census.immigrants, count);
  engine.write_census();
}

void admit_colony(Engine& engine) {
  const std::optional<int> number = free_colony_slot(engine);
  const std::uint64_t luck = hash_pair(engine.seed, engine.tick);
  const auto x = static_cast<int>(luck % engine.world.width);
  const auto y = static_cast<int>((luck >> 32U) % engine.world.height);
  // A place that will not do costs nothing: another is tried next time.
  if (!number || engine.room_for(GROUP_NESTS, *number) < 1 ||
      ground_at(engine, x, y) != GROUND_SOIL)
    return;
  ColonyPlan plan = default_colony(*number, engine.colony_names());
  const int ants =
      std::min(engine.settings.whole("nest.ants"), engine.room_for(ant_species, *number));
  plan.nests = {{.x = x + 0.5, .y = y + 0.5, .ants = ants}};
  found_colony(engine, *number, plan, FLOW_IMMIGRATION);
  count_immigrants(engine, engine.census.alive[ant_species][*number]);
}

ColonyRecord new_record(const Engine& engine, int number, const ColonyPlan& plan) {
  return {plan.name, plan.colour, hash_pair(hash_pair(engine.tick, engine.changes), number) | 1U};
}

}  // namespace

void start_world(Engine& engine, const Landscape& landscape) {
  write_terrain(engine, landscape.terrain);
  add_piles(engine, landscape.piles, FLOW_START);
  int number = 1;
  for (const ColonyPlan& colony : landscape.colonies) {
    engine.colonies.at(number) = new_record(engine, number, colony);
    add_nests(engine, number++, colony.nests, FLOW_START);
  }
  for (int species = 0; species < std::ssize(engine.settings.species()); species++) {
    if (engine.settings.species()[species].is_wild())
      scatter(engine, species, engine.settings.count_at_start(species), FLOW_START);
  }
  survey(engine);
}

void add_creatures(Engine& engine, int species, std::vector<Order> orders, int flow) {
  int count = 0;
  for (Order& order : orders) {
    order.first = count;
    count += order.count;
  }
  Pool& pool = engine.pools[species];
  sweep_if_needed(engine, pool);
  engine.set_epoch(++engine.changes);
  engine.run("add_creatures", compute::rows(count), pool,
             {{"orders", engine.queue.upload(orders)},
              {"order_count", static_cast<std::uint32_t>(orders.size())},
              {"count", count},
              {"flow", flow}});
  engine.read_census();
}

void add_piles(Engine& engine, const std::vector<PilePlan>& piles, int flow) {
  std::vector<Order> orders;
  orders.reserve(piles.size());
  for (const PilePlan& pile : piles) {
    orders.push_back({.x = std::min(to_fixed(Unit::cells, pile.x), engine.world.width * CELL - 1),
                      .y = std::min(to_fixed(Unit::cells, pile.y), engine.world.height * CELL - 1),
                      .radius = to_fixed(Unit::cells, pile.radius),
                      .kind = KIND_PILE,
                      .energy = to_fixed(Unit::energy, pile.energy),
                      .growth = to_fixed(Unit::energy_per_second, pile.regrowth),
                      .dilution = WHOLE - to_fixed(Unit::ratio, pile.richness)});
  }
  add_sites(engine, orders, flow);
}

std::optional<int> free_colony_slot(const Engine& engine) {
  std::optional<int> best;
  const auto ants = [&](int number) { return engine.census.alive[ant_species][number]; };
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    const ColonyRecord& colony = engine.colonies.at(number);
    if (colony.name.empty()) return number;
    if (colony.is_finished && (!best || ants(number) < ants(*best))) best = number;
  }
  return best;
}

void clear_world(Engine& engine) {
  for (const std::string_view name : {"census", "directory", "patches", "plots"})
    engine.queue.zero(engine.buffer(name));
  for (const Pool& pool : engine.pools) {
    if (engine.has_minds(pool)) engine.queue.zero(pool.bindings.buffer("minds"));
  }
  const auto slots = static_cast<std::uint32_t>(engine.buffer("slots").bytes / sizeof(Slot));
  engine.run("free_all_slots", compute::rows(slots), {{"count", slots}});
  engine.read_census();
  std::ranges::fill(engine.world.colonies, Colony{});
  engine.write_rules();
  pass_over_old_news(engine);
}

void disband(Engine& engine, int number) {
  std::vector<SiteRow> sites = engine.read_rows<SiteRow>(engine.sites());
  for (SiteRow& site : sites) {
    if (site.state != KIND_NEST || site.colony != number) continue;
    add_to(engine.census.flows[FLOW_ROT], site.energy);
    add_to(engine.census.nests_lost, 1);
    site.state = GONE;
  }
  engine.census.alive[GROUP_NESTS][number] = 0;
  engine.write_sites(sites);
  engine.write_census();
  remove_members(engine, queen_species, number);
}

void vacate(Engine& engine, int number) {
  engine.census.loads_delivered[number] = {};
  std::ranges::fill(engine.census.books[number], Wide{});
  engine.write_census();
  engine.run("forget_colony", compute::rows(engine.census.slots_high), {{"colony", number}});
  remove_members(engine, ant_species, number);
  engine.world.colonies[number] = {};
  engine.write_rules();
  engine.colonies.at(number) = {};
  engine.alerts.at(number) = {};
}

void found_colony(Engine& engine, int number, const ColonyPlan& plan, int flow) {
  vacate(engine, number);
  engine.colonies.at(number) = new_record(engine, number, plan);
  add_nests(engine, number, plan.nests, flow);
  survey(engine);
  engine.add_event(v1::Event::KIND_COLONY_FOUNDED, plan.name + " was founded", number);
}

void admit_immigrants(Engine& engine) {
  constexpr int fewest = 4;
  constexpr int share_of_start = 10;  // one in so many
  for (int species = 0; species < std::ssize(engine.settings.species()); species++) {
    const int at_start = engine.settings.count_at_start(species);
    if (at_start == 0 || engine.alive(species) > 0) continue;
    const int count = std::clamp(at_start / share_of_start, std::min(fewest, at_start), at_start);
    scatter(engine, species, count, FLOW_IMMIGRATION);
    count_immigrants(engine, engine.alive(species));
    engine.add_event(v1::Event::KIND_IMMIGRATION,
                     fmt::format("{} of the species {} walked in", engine.alive(species),
                                 engine.settings.species()[species].name));
  }
  const bool has_had_colonies = !engine.colonies[1].name.empty();
  if (has_had_colonies && engine.game.phase() == v1::PHASE_UNSPECIFIED &&
      std::ranges::none_of(engine.colonies, &ColonyRecord::is_active))
    admit_colony(engine);
}

}  // namespace formicary
