#include "sim/survey.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "common/units.hpp"
#include "sim/pictures.hpp"
#include "sim/standings.hpp"

namespace formicary {
namespace {

/// Marks blocks `first` to `last` of a row, any of which may lie over the seam or past the edge.
void see_span(const Extent& world, int first, int last, int y, Sight& sight) {
  const int width = divide_up(world.width, BLOCK);
  const int height = divide_up(world.height, BLOCK);
  if (!world.wraps) {
    if (y < 0 || y >= height) return;
    first = std::max(first, 0);
    last = std::min(last, width - 1);
  }
  y = wrap(y, height);
  while (first <= last) {
    const int x = wrap(first, width);
    const int count = std::min({last + 1 - first, TILE - x % TILE, width - x});
    const std::uint32_t bits = ~0U >> (TILE - count) << x % TILE;
    SightTile& tile = sight.tiles[{x / TILE, y / TILE}];
    tile.seen.at(y % TILE) |= bits;
    tile.explored.at(y % TILE) |= bits;
    first += count;
  }
}

void chart(const Extent& world, Sight& sight) {
  for (int y = 0; y < divide_up(world.height, BLOCK); y++)
    see_span(world, 0, divide_up(world.width, BLOCK) - 1, y, sight);
}

void see_around(const Engine& engine, const Lookouts& lookouts, Sight& sight) {
  const std::int64_t distance = engine.settings.fixed("sight.distance");
  const auto is_near = [&](std::int64_t dx, std::int64_t dy) {
    return (dx * dx + dy * dy) * BLOCK * BLOCK * CELL * CELL <= distance * distance;
  };
  const auto reach = static_cast<int>(distance / CELL / BLOCK);
  for (int dy = -reach; dy <= reach; dy++) {
    int dx = reach;
    while (!is_near(dx, dy)) dx--;
    for (int row = 0; row < TILE; row++) {
      for (std::uint64_t left = lookouts.rows[row]; left != 0;) {
        const int start = std::countr_zero(left);
        const int end = start + std::countr_one(left >> start);
        see_span(engine.extent, lookouts.x * TILE + start - dx, lookouts.x * TILE + end - 1 + dx,
                 lookouts.y * TILE + row + dy, sight);
        left = left >> end << end;
      }
    }
  }
}

std::vector<Lookouts> list_lookouts(Engine& engine) {
  const std::span counts(engine.census.tiles[LAYER_SIGHT]);
  const std::size_t count = std::reduce(counts.begin(), counts.end());
  const compute::Buffer lookouts = engine.queue.allocate(count * sizeof(Lookouts));
  engine.run("list_lookouts", engine.census.slots_high,
             {{"lookouts", lookouts}, {"listed", engine.queue.upload(std::vector{0})}});
  return engine.queue.read<Lookouts>(lookouts, count);
}

void forget_what_is_seen(Sight& sight) {
  const auto is_seen = [&](const auto& memory) {
    return sight.has(&SightTile::seen, memory.first);
  };
  if (std::ranges::none_of(*sight.memories, is_seen)) return;
  auto rest = std::make_shared<GroundMemories>(*sight.memories);
  std::erase_if(*rest, is_seen);
  sight.memories = std::move(rest);
}

GroundMemories ground_of(Engine& engine, const std::vector<TilePlace>& tiles) {
  constexpr int blocks_across = TILE / BLOCK;
  std::vector<PictureKey> keys;
  keys.reserve(tiles.size());
  for (const TilePlace& tile : tiles) keys.push_back({{PICTURE_TERRAIN, 0, tile}});
  const std::vector<std::string> pictures = draw_pictures(engine, keys);
  GroundMemories blocks;
  for (std::size_t index = 0; index < tiles.size(); index++) {
    for (int block = 0; block < blocks_across * blocks_across; block++) {
      const int x = block % blocks_across;
      const int y = block / blocks_across;
      GroundMemory& memory =
          blocks[{tiles[index].x * blocks_across + x, tiles[index].y * blocks_across + y}];
      for (int row = 0; row < 2 * BLOCK; row++) {
        const int start = row / BLOCK * TILE_SAMPLES + (y * BLOCK + row % BLOCK) * TILE + x * BLOCK;
        pictures[index].copy(&memory.at(row * BLOCK), BLOCK, start);
      }
    }
  }
  return blocks;
}

}  // namespace

void survey(Engine& engine) {
  const std::array pools = {&engine.ants(), &engine.sites()};
  for (const Pool* pool : pools) engine.run("note_sight", *pool);
  engine.open_tiles();
  for (const Pool* pool : pools) engine.run("raise_marks", *pool, {{"count", pool->rows}});
  engine.read_census();
  const std::vector<Lookouts> listed = list_lookouts(engine);
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    ColonyRecord& colony = engine.colonies.at(number);
    const int team = team_of(engine, number);
    auto sight = std::make_shared<Sight>(*colony.sight);
    if (sight->tiles.empty() && !colony.name.empty() && engine.settings.whole("sight.charted") != 0)
      chart(engine.extent, *sight);
    for (auto& [place, tile] : sight->tiles) tile.seen = {};
    for (const Lookouts& lookouts : listed) {
      if (lookouts.colony == number || (team != 0 && team_of(engine, lookouts.colony) == team))
        see_around(engine, lookouts, *sight);
    }
    forget_what_is_seen(*sight);
    colony.sight = std::move(sight);
  }
}

void change_ground(Engine& engine, const std::vector<TilePlace>& tiles,
                   const std::function<void()>& change) {
  GroundMemories changed = ground_of(engine, tiles);
  change();
  const GroundMemories now = ground_of(engine, tiles);
  std::erase_if(changed, [&](const auto& block) { return now.at(block.first) == block.second; });
  for (ColonyRecord& colony : engine.colonies) {
    const auto missed = std::make_shared<GroundMemories>();
    for (const auto& [block, memory] : changed) {
      if (colony.sight->has(&SightTile::explored, block) &&
          !colony.sight->has(&SightTile::seen, block) && !colony.sight->memories->contains(block))
        missed->emplace(block, memory);
    }
    if (missed->empty()) continue;
    missed->insert(colony.sight->memories->begin(), colony.sight->memories->end());
    colony.sight = std::make_shared<Sight>(Sight{colony.sight->tiles, missed});
  }
}

}  // namespace formicary
