#include "game/queen_site.hpp"

#include <algorithm>

#include "common/units.hpp"

namespace formicary::game {
namespace {

/// With no sight, as a god knows it. Ground that has not been explored is taken to be open.
bool is_known_to_be_blocked(const World& world, const Sight* sight, int x, int y) {
  const Extent& extent = world.extent();
  const TilePlace cell{wrap(x, extent.width), wrap(y, extent.height)};
  if (!extent.wraps && cell != TilePlace{x, y}) return true;
  if (sight != nullptr) {
    const TilePlace block{cell.x / BLOCK, cell.y / BLOCK};
    if (!sight->has(&Sight::explored, block)) return false;
    if (const auto memory = sight->memories->find(block); memory != sight->memories->end())
      return memory->second.at(cell.y % BLOCK * BLOCK + cell.x % BLOCK) >= GROUND_ROCK;
  }
  return world.ground_at(cell.x, cell.y) >= GROUND_ROCK;
}

/// It looks along the same eight lines as a queen does, but at fewer cells.
void need_open_ground(const World& world, const Sight* sight, Place site) {
  constexpr int lines = 8;
  const int radius = world.parameters().nest_radius.fixed / CELL;
  for (int line = 0; line < lines; line++) {
    const int edge = line % 2 == 0 ? radius : radius * 7 / 10;
    for (const int cells : {edge, edge / 2, 0}) {
      if (is_known_to_be_blocked(world, sight, site.x / CELL + STEP_X(line) * cells,
                                 site.y / CELL + STEP_X(line + 6) * cells))
        throw Refusal("a nest needs open ground, and that is too near rock, water or the edge");
    }
  }
}

void need_habitable(const World& world, const Sight* sight, int colony, Place site) {
  need_open_ground(world, sight, site);
  const WorldLayout& layout = world.layout();
  for (const SiteRow& nest : world.sites()) {
    const bool is_known =
        sight == nullptr || nest.colony == colony || sight->sees(nest.x / CELL, nest.y / CELL);
    if (nest.state == KIND_NEST && is_known &&
        are_within(layout, site, {nest.x, nest.y},
                   std::int64_t{2} * world.parameters().nest_radius.fixed))
      throw Refusal("there is already a nest there");
  }
  for (int other = 1; other <= layout.colony_slots; other++) {
    const int homestead = layout.colonies[other].homestead;
    if (other != colony && homestead != 0 &&
        are_within(layout, site, place_of_site(homestead),
                   world.parameters().frontier_homestead.fixed))
      throw Refusal("that is too near another colony's starting site");
  }
}

void set_site(World& world, int colony, int site) {
  Colony rules = world.layout().colonies[colony];
  rules.site = site;
  world.set_rules(colony, rules);
}

}  // namespace

void set_queen_site(const Action& action, const v1::SetQueenSite& command) {
  const auto& [world, roster, actor, outcome] = action;
  const Place place = checked_place(world, command.site());
  const int colony = roster.colony_for(actor, command.colony());
  const int site = command.has_site() ? packed_site(place.x, place.y) : 0;
  if (site != 0)
    need_habitable(world, actor == 0 ? nullptr : world.sight_of(colony).get(), colony,
                   place_of_site(site));
  set_site(world, colony, site);
}

bool clear_queen_site(World& world, int colony, Place place, int distance) {
  const int site = world.layout().colonies[colony].site;
  if (site == 0 || !are_within(world.layout(), place, place_of_site(site), distance)) return false;
  set_site(world, colony, 0);
  return true;
}

Place place_of_site(int site) {
  return {(site - 1) % CELL * CELL + CELL / 2, (site - 1) / CELL * CELL + CELL / 2};
}

}  // namespace formicary::game
