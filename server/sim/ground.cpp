#include "sim/ground.hpp"

#include <algorithm>

namespace formicary {
namespace {

Engine::Extras listing(Engine& engine, const std::vector<TilePlace>& tiles) {
  return {{"tile_list", engine.queue.upload(tiles)},
          {"count", static_cast<std::uint32_t>(tiles.size())}};
}

void measure_clearance(Engine& engine, const std::vector<TilePlace>& tiles) {
  constexpr std::size_t blocks_per_tile = TILE_SAMPLES / (BLOCK * BLOCK);
  engine.run("measure_clearance", compute::rows(tiles.size() * blocks_per_tile),
             listing(engine, tiles));
}

void add_to_hash(Engine& engine, const std::vector<TilePlace>& tiles, int times) {
  Engine::Extras arguments = listing(engine, tiles);
  arguments["times"] = times;
  engine.run("hash_terrain", compute::blocks(tiles.size()), arguments);
}

}  // namespace

void write_terrain(Engine& engine, const Terrain& terrain) {
  const World& world = engine.world;
  std::vector<std::uint8_t> plane;
  const auto write = [&](const std::vector<std::uint8_t>& cells, std::uint8_t outside, int offset) {
    plane.assign(world.heights_at, outside);
    for (int y = 0; y < world.height; y++) {
      std::copy_n(&cells[terrain.index(0, y)], world.width,
                  &plane[static_cast<std::size_t>(y) * world.stride]);
    }
    engine.queue.write<std::uint8_t>(engine.buffer("terrain"), plane, offset);
  };
  write(terrain.ground, GROUND_ROCK, 0);
  write(terrain.heights, HEIGHT_WALL, world.heights_at);
  take_in_terrain(engine);
}

void take_in_terrain(Engine& engine) {
  const World& world = engine.world;
  const std::vector<TilePlace> tiles =
      tiles_in({world.span_x, world.span_y}, {0, 0, world.span_x, world.span_y}, 0);
  measure_clearance(engine, tiles);
  engine.queue.zero(engine.buffer("terrain_totals"));
  add_to_hash(engine, tiles, 1);
}

void edit_terrain(Engine& engine, const std::vector<TilePlace>& tiles,
                  const std::vector<TilePlace>& around, const std::function<void()>& change) {
  add_to_hash(engine, tiles, -1);
  change();
  add_to_hash(engine, tiles, 1);
  measure_clearance(engine, around);
}

Terrain read_terrain(Engine& engine) {
  const World& world = engine.world;
  const auto planes =
      engine.queue.read<std::uint8_t>(engine.buffer("terrain"), world.clearances_at);
  Terrain terrain{engine.extent};
  for (int y = 0; y < world.height; y++) {
    const std::uint8_t* row = &planes[static_cast<std::size_t>(y) * world.stride];
    std::copy_n(row, world.width, std::back_inserter(terrain.ground));
    std::copy_n(row + world.heights_at, world.width, std::back_inserter(terrain.heights));
  }
  return terrain;
}

int ground_at(Engine& engine, int x, int y) {
  return engine.queue
      .read<std::uint8_t>(engine.buffer("terrain"), 1,
                          static_cast<std::size_t>(y) * engine.world.stride + x)
      .front();
}

}  // namespace formicary
