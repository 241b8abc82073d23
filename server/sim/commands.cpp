#include "sim/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/names.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/checks.hpp"
#include "sim/chronicle.hpp"
#include "sim/game.hpp"
#include "sim/ground.hpp"
#include "sim/painting.hpp"
#include "sim/populate.hpp"
#include "sim/purse.hpp"
#include "sim/routes.hpp"
#include "sim/survey.hpp"

namespace formicary {
namespace {

void need_room(const Engine& engine, int group, int owner, int wanted, const std::string& limit) {
  if (const int room = engine.room_for(group, owner); room < wanted) {
    throw Refusal(fmt::format("{} leaves room for {} more, not {}", limit, room, wanted));
  }
}

void need_open_ground(Engine& engine, Place place) {
  if (ground_at(engine, place.x / CELL, place.y / CELL) >= GROUND_ROCK)
    throw Refusal("that place is rock or water");
}

void shape_land(Engine& engine, const v1::Stroke& line, int ground, int lift) {
  const StrokePlan stroke = checked_stroke(engine, line);
  const std::vector<TilePlace> tiles = tiles_under(engine, stroke);
  std::vector<SiteRow> nearby = engine.read_rows<SiteRow>(engine.sites());
  std::erase_if(nearby, [&](const SiteRow& site) {
    return std::ranges::none_of(stroke.areas, [&](const Area& area) {
      return contains(engine.extent, widened(area, site.radius / CELL + BLOCK), site.x / CELL,
                      site.y / CELL);
    });
  });
  Strokes strokes;
  strokes.add(stroke, tiles, {});
  strokes.send(engine);
  const Engine::Extras brush = {{"first_tile", 0U},
                                {"tile_count", static_cast<std::uint32_t>(tiles.size())},
                                {"sites", engine.queue.upload(Engine::in_lanes(nearby))},
                                {"site_rows", static_cast<std::uint32_t>(nearby.size())},
                                {"ground", ground},
                                {"lift", lift}};
  change_ground(engine, tiles, [&] {
    edit_terrain(engine, tiles, tiles_under(engine, stroke, 2 * BLOCK), [&] {
      engine.run("shape_land", compute::rows(tiles.size() * TILE_SAMPLES), brush);
    });
  });
  for (const Pool& pool : engine.species_pools()) engine.run("rescue_buried", pool);
}

void set_nest_rates(Engine& engine, const v1::SetNestRates& command) {
  const int ant_rate = to_fixed(
      Unit::per_minute,
      checked_range("ants_per_minute", command.ants_per_minute(), 0, limits::ants_per_minute));
  const int queen_rate =
      to_fixed(Unit::per_minute, checked_range("queens_per_minute", command.queens_per_minute(), 0,
                                               limits::queens_per_minute));
  const Place place = checked_place(engine, command.nest());
  const int colony = checked_colony(engine, command.colony());
  std::vector<SiteRow> sites = engine.read_rows<SiteRow>(engine.sites());
  bool is_found = false;
  for (SiteRow& site : sites) {
    if (site.state != KIND_NEST || site.colony != colony) continue;
    if (command.has_nest() && !are_within(engine, place, {site.x, site.y}, site.radius)) continue;
    if (command.has_ants_per_minute()) site.ant_rate = ant_rate;
    if (command.has_queens_per_minute()) site.queen_rate = queen_rate;
    is_found = true;
  }
  if (!is_found) throw Refusal(engine.colonies.at(colony).name + " has no nest there");
  engine.write_sites(sites);
}

void set_queen_site(Engine& engine, const v1::SetQueenSite& command) {
  const Place place = checked_place(engine, command.site());
  const int colony = checked_colony(engine, command.colony());
  engine.world.colonies[colony].site = command.has_site() ? packed_site(place.x, place.y) : 0;
  engine.write_rules();
}

void upgrade(Engine& engine, const v1::Upgrade& command, v1::Outcome& outcome) {
  const int trait =
      static_cast<int>(checked_range("trait", command.trait(), v1::TRAIT_SPEED, v1::TRAIT_DAMAGE)) -
      v1::TRAIT_SPEED;
  const int colony = checked_colony(engine, command.colony());
  const std::int64_t price = upgrade_cost(engine, colony, trait);
  if (price == 0)
    throw Refusal(fmt::format("that trait is at its highest level, {}", limits::upgrade_levels));
  outcome.set_energy_spent(spend(engine, colony, price, FLOW_UPGRADES));
  engine.world.colonies[colony].traits += 1 << (trait * TRAIT_BITS);
  engine.write_rules();
}

void recall(Engine& engine, const v1::Recall& command, v1::Outcome& outcome) {
  const int colony = checked_colony(engine, command.colony());
  if (!command.cancel()) {
    const std::int64_t ants = engine.census.alive[ant_species][colony];
    outcome.set_energy_spent(
        spend(engine, colony, ants * engine.settings.fixed("recall.cost"), FLOW_PAINTING));
  }
  engine.colonies.at(colony).play.set_recalled_until(
      command.cancel() ? 0 : engine.tick + engine.settings.fixed("recall.lasts"));
}

void drop_food(Engine& engine, const v1::DropFood& command) {
  const Place place = checked_place(engine, command.place());
  const PilePlan pile{
      .x = command.place().x(),
      .y = command.place().y(),
      .radius = checked_range("radius", command.radius(), 1, limits::site_radius_cells),
      .energy = checked_range("energy", command.energy(), 0.001, limits::site_energy),
      .regrowth = checked_range("regrowth", command.regrowth(), 0,
                                engine.settings.at("layout.pile_regrowth").maximum),
      .richness = command.has_richness()
                      ? checked_range("richness", command.richness(),
                                      static_cast<float>(limits::least_richness), 1)
                      : 1};
  need_open_ground(engine, place);
  need_room(engine, GROUP_PILES, 0, 1, "limits.piles");
  add_piles(engine, {pile}, FLOW_GIFTS);
}

Order checked_disc(const Engine& engine, const v1::Point& point, double radius) {
  const Place place = checked_place(engine, point);
  return {.x = place.x,
          .y = place.y,
          .radius =
              to_fixed(Unit::cells, checked_range("radius", radius, 0, limits::disc_radius_cells))};
}

void spawn(Engine& engine, const v1::Spawn& command) {
  // A worker is of its colony's species, whichever is named.
  const int named = checked_species(engine, command.species());
  const int species = engine.settings.species()[named].is_worker() ? ant_species : named;
  Order order = checked_disc(engine, command.place(), command.radius());
  order.count =
      static_cast<int>(checked_range("count", command.count(), 1, limits::spawned_at_once));
  const int heading =
      wrap(to_fixed(Unit::degrees, checked_range("heading", command.heading(), -360, 360)), TURN);
  order.heading = command.has_heading() ? heading : -1;
  if (species <= queen_species) {
    order.colony = checked_colony(engine, command.colony());
  } else {
    // Large bodies meet in exact pairs, so they must not be heaped up.
    const double spread = (command.radius() + 1) /
                          engine.settings.number(engine.settings.species_key(species, "radius"));
    checked_range("the count for a disc of that radius", order.count, 1,
                  std::ceil(spread * spread));
  }
  if (species == queen_species)
    checked_range("the count of queens", order.count, 1, limits::colonies);
  need_open_ground(engine, {order.x, order.y});
  if (ground_at(engine, order.x / CELL, order.y / CELL) == GROUND_REEF &&
      engine.settings.fixed(engine.settings.species_key(species, "radius")) >
          engine.settings.fixed("terrain.reef_gap")) {
    throw Refusal("that species is too large for a reef");
  }
  need_room(engine, species, order.colony, order.count,
            engine.settings.species_key(species, "limit"));
  add_creatures(engine, species, {order}, FLOW_GIFTS);
}

void remove(Engine& engine, const v1::Remove& command) {
  Order order = checked_disc(engine, command.place(), command.radius());
  order.colony =
      static_cast<int>(checked_range("colony", command.colony(), 0, engine.world.colony_slots));
  order.kind = command.species().empty() ? -1 : checked_species(engine, command.species());
  const compute::Buffer orders = engine.queue.upload(std::vector{order});
  for (const Pool& pool : engine.species_pools())
    engine.run("remove_creatures", pool, {{"orders", orders}});
}

void found(Engine& engine, const v1::FoundColony& command, v1::Outcome& outcome) {
  if (engine.game.phase() != v1::PHASE_UNSPECIFIED)
    throw Refusal(
        "in a match or an open world, colonies are for those who join, and for computers");
  const Place place = checked_place(engine, command.place());
  const int ants =
      command.has_ants()
          ? static_cast<int>(checked_range("ants", command.ants(), 0, limits::spawned_at_once))
          : engine.settings.whole("nest.ants");
  if (const auto fault = fault_in_name(command.name()); fault && !command.name().empty())
    throw InputError(*fault);
  const std::optional<int> number = free_colony_slot(engine);
  if (!number)
    throw Refusal(
        fmt::format("all {} colony slots (limits.colonies) are in use", engine.world.colony_slots));
  ColonyPlan plan = default_colony(*number, engine.colony_names());
  if (!command.name().empty()) plan.name = trimmed(command.name());
  if (name_key(plan.name).empty()) throw InputError("a name cannot be blank");
  if (std::ranges::count(engine.colony_names(), name_key(plan.name), name_key) > 0)
    throw Refusal("there is already a colony named " + in_quotes(plan.name));
  for (const SiteRow& site : engine.read_rows<SiteRow>(engine.sites())) {
    if (site.state == KIND_NEST &&
        are_within(engine, place, {site.x, site.y}, std::int64_t{2} * site.radius)) {
      throw Refusal("there is already a nest there");
    }
  }
  need_open_ground(engine, place);
  need_room(engine, GROUP_NESTS, *number, 1, "limits.nests");
  need_room(engine, ant_species, *number, ants, "species.ant.limit");
  plan.nests = {{.x = command.place().x(), .y = command.place().y(), .ants = ants}};
  found_colony(engine, *number, plan, FLOW_GIFTS);
  outcome.set_colony(*number);
}

void set_parameter(Engine& engine, const v1::SetParameter& command) {
  if (engine.settings.at(command.key()).parameter->change != Change::live) {
    throw InputError(command.key() + " cannot change while the world runs");
  }
  engine.settings.set(command.key(), command.value());
  engine.write_rules();
}

void dispatch(Engine& engine, const v1::Command& command, v1::Outcome& outcome) {
  if (apply_to_game(engine, command, outcome)) return;
  if (engine.commander != 0 && engine.game.phase() == v1::PHASE_LOBBY)
    throw Refusal("the match has not started");
  if (engine.commander != 0 && engine.game.phase() == v1::PHASE_OVER)
    throw Refusal("the match is over");
  switch (command.kind_case()) {
    case v1::Command::kPaint:
      paint(engine, command.paint(), outcome);
      break;
    case v1::Command::kDropRoute:
      drop_route(engine, command.drop_route());
      break;
    case v1::Command::kRecall:
      recall(engine, command.recall(), outcome);
      break;
    case v1::Command::kSetNestRates:
      set_nest_rates(engine, command.set_nest_rates());
      break;
    case v1::Command::kSetQueenSite:
      set_queen_site(engine, command.set_queen_site());
      break;
    case v1::Command::kUpgrade:
      upgrade(engine, command.upgrade(), outcome);
      break;
    case v1::Command::kDropFood:
      drop_food(engine, command.drop_food());
      break;
    case v1::Command::kDrawGround:
      shape_land(engine, command.draw_ground().stroke(),
                 static_cast<int>(checked_range("ground", command.draw_ground().ground(),
                                                GROUND_SOIL, GROUND_WATER)),
                 0);
      break;
    case v1::Command::kShapeLand:
      if (checked_range("lift", command.shape_land().lift(), -255, 255) == 0)
        throw InputError("lift must not be 0");
      shape_land(engine, command.shape_land().stroke(), GROUND_SOIL, command.shape_land().lift());
      break;
    case v1::Command::kSpawn:
      spawn(engine, command.spawn());
      break;
    case v1::Command::kRemove:
      remove(engine, command.remove());
      break;
    case v1::Command::kFoundColony:
      found(engine, command.found_colony(), outcome);
      break;
    case v1::Command::kSetParameter:
      set_parameter(engine, command.set_parameter());
      break;
    default:
      throw InputError("the command is empty, or of a kind that this server does not know");
  }
}

}  // namespace

v1::Outcome apply_command(Engine& engine, const v1::Command& command) {
  v1::Outcome outcome;
  outcome.set_tick(engine.tick);
  engine.commander = command.player_colony_id();
  try {
    dispatch(engine, command, outcome);
    engine.read_census();
    outcome.set_status(v1::Outcome::STATUS_APPLIED);
  } catch (const InputError& error) {
    outcome.set_status(v1::Outcome::STATUS_INVALID);
    outcome.set_reason(error.what());
  } catch (const Refusal& refusal) {
    outcome.set_status(v1::Outcome::STATUS_REFUSED);
    outcome.set_reason(refusal.what());
  }
  return outcome;
}

}  // namespace formicary
