// Putting nests, food and creatures into a world, and taking them out.
#include <algorithm>
#include <cmath>

#include "sim/geometry.hpp"
#include "sim/sight_update.hpp"
#include "sim/sorting.hpp"

namespace formicary::sim {
namespace {

constexpr int anywhere = -1;  // as an placement's radius
constexpr int any_heading = -1;
constexpr int any_species = -1;

void add_sites(DeviceState& state, const std::vector<Placement>& placements, int flow) {
  sweep_if_needed(state, state.sites());
  state.set_epoch(++state.changes);
  state.run("add_sites", compute::rows(placements.size()),
            {{"placements", state.queue.upload(placements)},
             {"count", static_cast<std::uint32_t>(placements.size())},
             {"flow", flow}});
  state.read_census();
}

void remove_members(DeviceState& state, int species, int colony) {
  const std::vector<Placement> all = {{.radius = anywhere, .colony = colony, .kind = any_species}};
  state.run("remove_creatures", state.pools[species], {{"placements", state.queue.upload(all)}});
  state.read_census();
}

}  // namespace

void World::add_nests(int colony, const std::vector<NestPlan>& nests, int flow) {
  DeviceState& state = *state_;
  const WorldParameters& usual = state.settings.world();
  const auto given = [](const std::optional<double>& value, Unit unit,
                        const ParameterValue& otherwise) {
    return value ? to_fixed(unit, *value) : otherwise.fixed;
  };
  std::vector<Placement> placements;
  placements.reserve(nests.size());
  auto number = static_cast<int>(state.census.colony_totals[colony][COLONY_NESTS_MADE].low);
  for (const NestPlan& nest : nests) {
    const auto [x, y] = place_at(extent(), nest.x, nest.y);
    placements.push_back(
        {.x = x,
         .y = y,
         .radius = state.settings.world().nest_radius.fixed,
         .colony = colony,
         .count = given(nest.ants, Unit::count, usual.nest_ants),
         .heading = any_heading,
         .kind = KIND_NEST,
         .energy = given(nest.energy, Unit::energy, usual.nest_energy),
         .ant_rate = given(nest.ant_rate, Unit::per_minute, usual.nest_ant_rate),
         .queen_rate = given(nest.queen_rate, Unit::per_minute, usual.nest_queen_rate),
         .mix = state.settings.usual_mix(colony),
         .number = ++number});
  }
  add_sites(state, placements, flow);
  add_creatures(ant_species, placements, flow);
  if (state.settings.world().sight_charted.fixed != 0) chart(state, colony);
}

void World::add_piles(const std::vector<PilePlan>& piles, int flow) {
  std::vector<Placement> placements;
  placements.reserve(piles.size());
  for (const PilePlan& pile : piles) {
    const auto [x, y] = place_at(extent(), pile.x, pile.y);
    placements.push_back({.x = x,
                          .y = y,
                          .radius = to_fixed(Unit::cells, pile.radius),
                          .kind = KIND_PILE,
                          .energy = to_fixed(Unit::energy, pile.energy),
                          .growth = to_fixed(Unit::energy_per_second, pile.regrowth),
                          .dilution = WHOLE - to_fixed(Unit::ratio, pile.richness)});
  }
  add_sites(*state_, placements, flow);
}

void World::add_creatures(int species, std::vector<Placement> placements, int flow) {
  DeviceState& state = *state_;
  int count = 0;
  for (Placement& placement : placements) {
    placement.first = count;
    count += placement.count;
  }
  Pool& pool = state.pools[species];
  sweep_if_needed(state, pool);
  state.set_epoch(++state.changes);
  state.run("add_creatures", compute::rows(count), pool,
            {{"placements", state.queue.upload(placements)},
             {"placement_count", static_cast<std::uint32_t>(placements.size())},
             {"count", count},
             {"flow", flow}});
  state.read_census();
}

void World::scatter(int species, int count, int flow) {
  Placement placement{.radius = anywhere, .count = count, .heading = any_heading};
  if (const std::optional<TilePlace> home = settings().shared_home(species)) {
    placement.x = home->x * CELL;
    placement.y = home->y * CELL;
    placement.radius =
        std::min(2 + static_cast<int>(std::sqrt(count)), limits::smallest_world_cells / 2) * CELL;
  }
  add_creatures(species, {placement}, flow);
}

void World::remove_creatures(const Placement& disc) {
  const compute::Buffer placements = state_->queue.upload(std::vector{disc});
  for (const Pool& pool : state_->species_pools())
    state_->run("remove_creatures", pool, {{"placements", placements}});
  state_->read_census();
}

void World::edit_sites(const std::function<void(SiteRow&)>& edit) {
  std::vector<SiteRow> rows = state_->read_rows<SiteRow>(state_->sites());
  std::ranges::for_each(rows, edit);
  state_->write_words(state_->sites(), words_of(rows));
}

void World::remove_sites(const Placement& disc) {
  Census& census = state_->census;
  edit_sites([&](SiteRow& site) {
    if (site.state == GONE || (disc.colony != 0 && site.colony != disc.colony) ||
        !are_within(layout(), {disc.x, disc.y}, {site.x, site.y},
                    std::int64_t{disc.radius} + site.radius))
      return;
    const int group = site.state == KIND_NEST
                          ? GROUP_NESTS
                          : (site.state == KIND_PILE ? GROUP_PILES : GROUP_CARCASSES);
    add_to(census.flows[FLOW_REMOVED], site.energy);
    add_to(census.nests_lost, group == GROUP_NESTS ? 1 : 0);
    census.alive[group][site.colony]--;
    site.state = GONE;
  });
  state_->write_census();
}

void World::disband(int colony) {
  Census& census = state_->census;
  edit_sites([&](SiteRow& site) {
    if (site.state != KIND_NEST || site.colony != colony) return;
    add_to(census.flows[FLOW_ROT], site.energy);
    add_to(census.nests_lost, 1);
    site.state = GONE;
  });
  census.alive[GROUP_NESTS][colony] = 0;
  state_->write_census();
  remove_members(*state_, queen_species, colony);
}

void World::vacate(int colony) {
  DeviceState& state = *state_;
  std::ranges::fill(state.census.colony_totals[colony], Wide{});
  state.write_census();
  state.run("forget_colony", compute::rows(state.census.slots_high), {{"colony", colony}});
  remove_members(state, ant_species, colony);
  set_rules(colony, {});
  state.sights.at(colony) = std::make_shared<Sight>();
}

void World::clear() {
  DeviceState& state = *state_;
  for (const std::string_view name : {"census", "directory", "patches", "plots"})
    state.queue.zero(state.buffer(name));
  for (const Pool& pool : state.pools) {
    if (state.has_minds(pool)) state.queue.zero(pool.bindings.buffer("minds"));
  }
  const auto slots = static_cast<std::uint32_t>(state.buffer("slots").bytes / sizeof(Slot));
  state.run("free_all_slots", compute::rows(slots), {{"count", slots}});
  state.read_census();
  std::ranges::fill(state.layout.colonies, Colony{});
  state.write_rules();
  state.sights = {};
}

void World::count_immigrants(int count) {
  add_to(state_->census.immigrants, count);
  state_->write_census();
}

}  // namespace formicary::sim
