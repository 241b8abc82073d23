#include "sim/ground.hpp"

#include <algorithm>

#include "sim/painting.hpp"
#include "sim/sight_update.hpp"

namespace formicary::sim {
namespace {

DeviceState::Extras listing(DeviceState& state, const std::vector<TilePlace>& tiles) {
  return {{"tile_list", state.queue.upload(tiles)},
          {"count", static_cast<std::uint32_t>(tiles.size())}};
}

void measure_clearance(DeviceState& state, const std::vector<TilePlace>& tiles) {
  constexpr std::size_t blocks_per_tile = TILE_SAMPLES / (BLOCK * BLOCK);
  state.run("measure_clearance", compute::rows(tiles.size() * blocks_per_tile),
            listing(state, tiles));
}

void add_to_hash(DeviceState& state, const std::vector<TilePlace>& tiles, int times) {
  DeviceState::Extras arguments = listing(state, tiles);
  arguments["times"] = times;
  state.run("hash_terrain", compute::blocks(tiles.size()), arguments);
}

}  // namespace

void World::set_terrain(const Terrain& terrain) {
  DeviceState& state = *state_;
  const WorldLayout& world = state.layout;
  std::vector<std::uint8_t> plane;
  const auto write = [&](const std::vector<std::uint8_t>& cells, std::uint8_t outside, int offset) {
    plane.assign(world.heights_at, outside);
    for (int y = 0; y < world.height; y++) {
      std::copy_n(&cells[terrain.index(0, y)], world.width,
                  &plane[static_cast<std::size_t>(y) * world.stride]);
    }
    state.queue.write<std::uint8_t>(state.buffer("terrain"), plane, offset);
  };
  write(terrain.ground, GROUND_ROCK, 0);
  write(terrain.heights, HEIGHT_WALL, world.heights_at);
  take_in_terrain(state);
}

void take_in_terrain(DeviceState& state) {
  const WorldLayout& world = state.layout;
  const std::vector<TilePlace> tiles =
      tiles_in({world.span_x, world.span_y}, {0, 0, world.span_x, world.span_y}, 0);
  measure_clearance(state, tiles);
  state.queue.zero(state.buffer("terrain_totals"));
  add_to_hash(state, tiles, 1);
}

void World::shape_land(const StrokePlan& stroke, int ground, int lift) {
  DeviceState& state = *state_;
  const std::vector<TilePlace> tiles = tiles_under(state.extent, stroke);
  std::vector<SiteRow> nearby = sites();
  std::erase_if(nearby, [&](const SiteRow& site) {
    return std::ranges::none_of(stroke.areas, [&](const Area& area) {
      return contains(state.extent, widened(area, site.radius / CELL + BLOCK), site.x / CELL,
                      site.y / CELL);
    });
  });
  Strokes strokes;
  strokes.add(stroke, tiles, {});
  strokes.send(state);
  const DeviceState::Extras brush = {{"first_tile", 0U},
                                     {"tile_count", static_cast<std::uint32_t>(tiles.size())},
                                     {"sites", state.queue.upload(words_of(nearby))},
                                     {"site_rows", static_cast<std::uint32_t>(nearby.size())},
                                     {"ground", ground},
                                     {"lift", lift}};
  change_ground(*this, state.sights, tiles, [&] {
    add_to_hash(state, tiles, -1);
    state.run("shape_land", compute::rows(tiles.size() * TILE_SAMPLES), brush);
    add_to_hash(state, tiles, 1);
    measure_clearance(state, tiles_under(state.extent, stroke, 2 * BLOCK));
  });
  for (const Pool& pool : state.species_pools()) state.run("rescue_buried", pool);
  state.read_census();
}

Terrain World::terrain() const {
  DeviceState& state = *state_;
  const WorldLayout& world = state.layout;
  const auto planes = state.queue.read<std::uint8_t>(state.buffer("terrain"), world.clearances_at);
  Terrain terrain{state.extent};
  for (int y = 0; y < world.height; y++) {
    const std::uint8_t* row = &planes[static_cast<std::size_t>(y) * world.stride];
    std::copy_n(row, world.width, std::back_inserter(terrain.ground));
    std::copy_n(row + world.heights_at, world.width, std::back_inserter(terrain.heights));
  }
  return terrain;
}

int World::ground_at(int x, int y) const {
  DeviceState& state = *state_;
  return state.queue
      .read<std::uint8_t>(state.buffer("terrain"), 1,
                          static_cast<std::size_t>(y) * state.layout.stride + x)
      .front();
}

}  // namespace formicary::sim
