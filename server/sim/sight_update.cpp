#include "sim/sight_update.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "common/units.hpp"
#include "sim/launches.hpp"

namespace formicary::sim {
namespace {

constexpr int update_ticks = 32;
constexpr int update_at = 8;  // a tick that has little else to do ends with it

/// Marks blocks `first` to `last` of a row, any of which may lie over the seam or past the edge.
void see_span(const Extent& world, int first, int last, int y, Blocks& seen) {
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
    seen[{x / TILE, y / TILE}].at(y % TILE) |= bits;
    first += count;
  }
}

Blocks whole_of(const Extent& world) {
  Blocks all;
  for (int y = 0; y < divide_up(world.height, BLOCK); y++)
    see_span(world, 0, divide_up(world.width, BLOCK) - 1, y, all);
  return all;
}

/// `rows` are of that tile.
void see_around(const DeviceState& state, const Lookouts& lookouts, std::span<const unsigned> rows,
                std::int64_t distance, Blocks& seen) {
  const auto is_near = [&](std::int64_t dx, std::int64_t dy) {
    return (dx * dx + dy * dy) * BLOCK * BLOCK * CELL * CELL <= distance * distance;
  };
  const auto reach = static_cast<int>(distance / CELL / BLOCK);
  for (int dy = -reach; dy <= reach; dy++) {
    int dx = reach;
    while (!is_near(dx, dy)) dx--;
    for (int row = 0; row < TILE; row++) {
      for (std::uint64_t left = rows[row]; left != 0;) {
        const int start = std::countr_zero(left);
        const int end = start + std::countr_one(left >> start);
        see_span(state.extent, lookouts.x * TILE + start - dx, lookouts.x * TILE + end - 1 + dx,
                 lookouts.y * TILE + row + dy, seen);
        left = left >> end << end;
      }
    }
  }
}

std::size_t sight_tiles(const DeviceState& state) {
  const std::span counts(state.census.tiles[LAYER_SIGHT]);
  return std::reduce(counts.begin(), counts.end());
}

/// Scratch's count of them must be 0.
PendingLookouts list_lookouts(DeviceState& state, std::size_t room) {
  const compute::Buffer& lookouts = state.buffer_of_at_least("lookouts", room * sizeof(Lookouts));
  state.bindings.values.at("room") = static_cast<std::uint32_t>(room);
  state.launches->list_lookouts(compute::rows(state.census.slots_high + 1));
  state.launches->fill_lookouts(compute::rows(room * TILE));
  return state.queue.read_along<Lookouts>(lookouts, room);
}

PendingLookouts raise_and_list(DeviceState& state) {
  constexpr std::size_t spare_room = 16;
  const compute::Work rows = compute::rows(std::max(state.ants().rows, state.sites().rows));
  state.launches->note_sight(rows);
  state.open_tiles();
  state.launches->raise_sight(rows);
  return list_lookouts(state, sight_tiles(state) * 5 / 4 + spare_room);
}

/// Copies what is explored only if there is more of it.
void explore_what_is_seen(Sight& sight) {
  const auto is_known = [&](const Blocks::value_type& tile) {
    return std::ranges::equal(
        tile.second, sight.bits(&Sight::explored, tile.first),
        [](std::uint32_t now, std::uint32_t ever) { return (now & ~ever) == 0; });
  };
  if (std::ranges::all_of(*sight.seen, is_known)) return;
  auto explored = std::make_shared<Blocks>(*sight.explored);
  for (const auto& [place, rows] : *sight.seen) {
    BlockBits& known = (*explored)[place];
    std::ranges::transform(rows, known, known.begin(), std::bit_or());
  }
  sight.explored = std::move(explored);
}

void forget_what_is_seen(Sight& sight) {
  const auto is_seen = [&](const auto& memory) { return sight.has(&Sight::seen, memory.first); };
  if (std::ranges::none_of(*sight.memories, is_seen)) return;
  auto rest = std::make_shared<GroundMemories>(*sight.memories);
  std::erase_if(*rest, is_seen);
  sight.memories = std::move(rest);
}

GroundMemories ground_of(const World& world, const std::vector<TilePlace>& tiles) {
  constexpr int blocks_across = TILE / BLOCK;
  std::vector<PictureKey> keys;
  keys.reserve(tiles.size());
  for (const TilePlace& tile : tiles) keys.push_back({{PICTURE_TERRAIN, 0, tile}});
  const std::vector<std::string> pictures = world.draw(keys);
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

/// A colony that sees what it did keeps the very same Sight, so that its fog is not drawn again.
void see_for(DeviceState& state, int colony, std::span<const Lookouts> listed) {
  const int side = state.layout.colonies[colony].side;
  Blocks seen;
  for (const Lookouts& lookouts : listed) {
    if (lookouts.colony != colony &&
        (side <= SIDE_ALONE || state.layout.colonies[lookouts.colony].side != side))
      continue;
    const WorldParameters& world = state.settings.world();
    see_around(state, lookouts, lookouts.rows, world.sight_distance.fixed, seen);
    see_around(state, lookouts, lookouts.far_rows, world.sight_lookouts.fixed, seen);
  }
  Sight sight = *state.sights.at(colony);
  if (seen == *sight.seen) return;
  sight.seen = std::make_shared<Blocks>(std::move(seen));
  explore_what_is_seen(sight);
  forget_what_is_seen(sight);
  state.sights.at(colony) = std::make_shared<Sight>(std::move(sight));
}

}  // namespace

void World::update_sight() {
  state_->queue.zero(state_->buffer("scratch"));
  const PendingLookouts lookouts = raise_and_list(*state_);
  state_->read_census();
  see_from(*state_, lookouts);
}

PendingLookouts list_lookouts_if_due(DeviceState& state) {
  return state.tick % update_ticks == update_at ? raise_and_list(state) : nullptr;
}

void see_from(DeviceState& state, PendingLookouts lookouts) {
  const std::size_t count = sight_tiles(state);
  if (count > lookouts->size()) {
    state.queue.zero(state.buffer("scratch"));
    lookouts = list_lookouts(state, count);
    state.read_census();
  }
  for (int colony = 1; colony <= state.layout.colony_slots; colony++)
    see_for(state, colony, std::span(*lookouts).first(count));
}

void chart(DeviceState& state, int colony) {
  state.sights.at(colony) =
      std::make_shared<Sight>(Sight{.explored = std::make_shared<Blocks>(whole_of(state.extent))});
}

void change_ground(const World& world, Sights& sights, const std::vector<TilePlace>& tiles,
                   const std::function<void()>& change) {
  GroundMemories changed = ground_of(world, tiles);
  change();
  const GroundMemories now = ground_of(world, tiles);
  std::erase_if(changed, [&](const auto& block) { return now.at(block.first) == block.second; });
  for (std::shared_ptr<const Sight>& sight : sights) {
    const auto missed = std::make_shared<GroundMemories>();
    for (const auto& [block, memory] : changed) {
      if (sight->has(&Sight::explored, block) && !sight->has(&Sight::seen, block) &&
          !sight->memories->contains(block))
        missed->emplace(block, memory);
    }
    if (missed->empty()) continue;
    missed->insert(sight->memories->begin(), sight->memories->end());
    sight = std::make_shared<Sight>(Sight{sight->seen, sight->explored, missed});
  }
}

}  // namespace formicary::sim
