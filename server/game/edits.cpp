#include "game/edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/names.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "game/colonies.hpp"

namespace formicary::game {
namespace {

void need_room(const World& world, int group, int owner, int wanted, const std::string& what) {
  if (const int room = world.room_for(group, owner); room < wanted) {
    throw Refusal(
        fmt::format("the world's limit on {} leaves room for {} more, not {}", what, room, wanted));
  }
}

void need_open_ground(const World& world, Place place) {
  if (world.ground_at(place.x / CELL, place.y / CELL) >= GROUND_ROCK)
    throw Refusal("that place is rock or water");
}

Placement checked_disc(const World& world, const v1::Point& point, double radius) {
  const Place place = checked_place(world, point);
  return {.x = place.x,
          .y = place.y,
          .radius =
              to_fixed(Unit::cells, checked_range("radius", radius, 0, limits::disc_radius_cells))};
}

int checked_species(const World& world, const std::string& name) {
  if (const int index = world.settings().species_index(name); index >= 0) return index;
  throw InputError("there is no species " + in_quotes(name) +
                   suggestion(name, world.settings().species_names()));
}

}  // namespace

void drop_food(const Action& action, const v1::DropFood& command) {
  const auto& [world, roster, actor, outcome] = action;
  const Place place = checked_place(world, command.place());
  const PilePlan pile{
      .x = command.place().x(),
      .y = command.place().y(),
      .radius = checked_range("radius", command.radius(), 1, limits::site_radius_cells),
      .energy = checked_range("energy", command.energy(), 0.001, limits::site_energy),
      .regrowth =
          checked_range("regrowth", command.regrowth(), 0,
                        world.settings().at(world.parameters().layout_pile_regrowth).maximum),
      .richness = command.has_richness() ? checked_range("richness", command.richness(),
                                                         static_cast<float>(limits::least_richness),
                                                         limits::most_richness)
                                         : 1};
  need_open_ground(world, place);
  need_room(world, GROUP_PILES, 0, 1, "piles");
  world.add_piles({pile}, FLOW_GIFTS);
}

void draw_ground(const Action& action, const v1::DrawGround& command) {
  checked_range("ground", command.ground(), GROUND_SOIL, GROUND_WATER);
  action.world.shape_land(checked_stroke(action.world, command.stroke()), command.ground(), 0);
}

void shape_land(const Action& action, const v1::ShapeLand& command) {
  if (checked_range("lift", command.lift(), -255, 255) == 0) throw InputError("lift must not be 0");
  action.world.shape_land(checked_stroke(action.world, command.stroke()), GROUND_SOIL,
                          command.lift());
}

void spawn(const Action& action, const v1::Spawn& command) {
  const auto& [world, roster, actor, outcome] = action;
  // A worker is of its colony's species, whichever is named.
  const int named = checked_species(world, command.species());
  const int species = world.settings().species()[named].is_worker() ? ant_species : named;
  Placement disc = checked_disc(world, command.place(), command.radius());
  disc.count =
      static_cast<int>(checked_range("count", command.count(), 1, limits::spawned_at_once));
  const int heading =
      wrap(to_fixed(Unit::degrees, checked_range("heading", command.heading(), -360, 360)), TURN);
  disc.heading = command.has_heading() ? heading : -1;
  if (!world.settings().species()[species].is_wild()) {
    disc.colony = roster.colony_for(actor, command.colony());
  } else {
    // Large bodies meet in exact pairs, so they must not be heaped up.
    const double spread = (command.radius() + 1) / world.settings().species(species).radius.number;
    checked_range("the count for a disc of that radius", disc.count, 1, std::ceil(spread * spread));
  }
  if (const int caste = command.caste().empty() ? 0 : checked_caste(world, command.caste());
      caste != 0) {
    if (species != ant_species || world.settings().workers_of(disc.colony) != ant_species)
      throw InputError("only the species ant has castes");
    disc.mix = mix_of(caste, 100);
  }
  if (species == queen_species)
    checked_range("the count of queens", disc.count, 1, limits::colonies);
  need_open_ground(world, {disc.x, disc.y});
  if (world.ground_at(disc.x / CELL, disc.y / CELL) == GROUND_REEF &&
      world.settings().species(species).radius.fixed > world.parameters().terrain_reef_gap.fixed) {
    throw Refusal("that species is too large for a reef");
  }
  need_room(world, species, disc.colony, disc.count, "the species " + command.species());
  world.add_creatures(species, {disc}, FLOW_GIFTS);
}

void remove(const Action& action, const v1::Remove& command) {
  const auto& [world, roster, actor, outcome] = action;
  Placement disc = checked_disc(world, command.place(), command.radius());
  disc.colony = static_cast<int>(checked_range("colony", command.colony(), 0, roster.slots));
  if (command.sites()) {
    if (!command.species().empty()) throw InputError("give a species or sites, not both");
    world.remove_sites(disc);
    return;
  }
  disc.kind = command.species().empty() ? -1 : checked_species(world, command.species());
  world.remove_creatures(disc);
}

void found(const Action& action, const v1::FoundColony& command) {
  const auto& [world, roster, actor, outcome] = action;
  if (!roster.is_sandbox())
    throw Refusal(
        "in a match or an open world, colonies are for those who join, and for computers");
  const Place place = checked_place(world, command.place());
  const int ants =
      command.has_ants()
          ? static_cast<int>(checked_range("ants", command.ants(), 0, limits::spawned_at_once))
          : world.parameters().nest_ants.fixed;
  if (const auto fault = fault_in_name(command.name()); fault && !command.name().empty())
    throw InputError(*fault);
  const std::optional<int> number = free_colony_slot(world, roster);
  if (!number)
    throw Refusal(fmt::format("the world's limit of {} colonies has been reached", roster.slots));
  ColonyPlan plan = default_colony(*number, roster.active_names());
  if (!command.name().empty()) plan.name = trimmed(command.name());
  if (name_key(plan.name).empty()) throw InputError("a name cannot be blank");
  if (std::ranges::count(roster.active_names(), name_key(plan.name), name_key) > 0)
    throw Refusal("there is already a colony named " + in_quotes(plan.name));
  for (const SiteRow& site : world.sites()) {
    if (site.state == KIND_NEST &&
        are_within(world.layout(), place, {site.x, site.y}, std::int64_t{2} * site.radius)) {
      throw Refusal("there is already a nest there");
    }
  }
  need_open_ground(world, place);
  need_room(world, GROUP_NESTS, *number, 1, "nests");
  need_room(world, ant_species, *number, ants, "ants");
  plan.nests = {{.x = command.place().x(), .y = command.place().y(), .ants = ants}};
  found_colony(world, roster, *number, plan, FLOW_GIFTS);
  outcome.set_colony(*number);
}

void set_parameter(const Action& action, const v1::SetParameter& command) {
  const auto& [world, roster, actor, outcome] = action;
  if (world.settings().at(command.key()).parameter->change != Change::live) {
    throw InputError(command.key() + " cannot change while the world runs");
  }
  const WorldParameters& rules = world.parameters();
  const int ant_rate = rules.nest_ant_rate.fixed;
  const int queen_rate = rules.nest_queen_rate.fixed;
  world.set_parameter(command.key(), command.value());
  if (ant_rate == rules.nest_ant_rate.fixed && queen_rate == rules.nest_queen_rate.fixed) return;
  // Nests that breed at the usual rates follow them.
  world.edit_sites([&](SiteRow& site) {
    if (site.state != KIND_NEST) return;
    if (site.ant_rate == ant_rate) site.ant_rate = rules.nest_ant_rate.fixed;
    if (site.queen_rate == queen_rate) site.queen_rate = rules.nest_queen_rate.fixed;
  });
}

}  // namespace formicary::game
