#include "sim/survey.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "common/units.hpp"
#include "sim/launches.hpp"
#include "sim/pictures.hpp"
#include "sim/standings.hpp"

namespace formicary {
namespace {

constexpr int survey_ticks = 32;
constexpr int survey_phase = 8;  // a tick that has little else to do ends with it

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

void see_around(const Engine& engine, const Lookouts& lookouts, Blocks& seen) {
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
                 lookouts.y * TILE + row + dy, seen);
        left = left >> end << end;
      }
    }
  }
}

std::size_t sight_tiles(const Engine& engine) {
  const std::span counts(engine.census.tiles[LAYER_SIGHT]);
  return std::reduce(counts.begin(), counts.end());
}

/// Scratch's count of them must be 0.
PendingSurvey list_lookouts(Engine& engine, std::size_t room) {
  const compute::Buffer& lookouts = engine.buffer_of_at_least("lookouts", room * sizeof(Lookouts));
  engine.bindings.values.at("room") = static_cast<std::uint32_t>(room);
  engine.launches->list_lookouts(compute::rows(engine.census.slots_high + 1));
  engine.launches->fill_lookouts(compute::rows(room * TILE));
  return {engine.queue.read_along<Lookouts>(lookouts, room)};
}

PendingSurvey begin_survey(Engine& engine) {
  constexpr std::size_t spare_room = 16;
  const compute::Work rows = compute::rows(std::max(engine.ants().rows, engine.sites().rows));
  engine.launches->note_sight(rows);
  engine.open_tiles();
  engine.launches->raise_sight(rows);
  return list_lookouts(engine, sight_tiles(engine) * 5 / 4 + spare_room);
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

/// A colony that sees what it did keeps the very same Sight, so that its fog is not drawn again.
void update_sight(Engine& engine, int number, std::span<const Lookouts> listed) {
  ColonyRecord& colony = engine.colonies.at(number);
  const int team = team_of(engine, number);
  Blocks seen;
  for (const Lookouts& lookouts : listed) {
    if (lookouts.colony == number || (team != 0 && team_of(engine, lookouts.colony) == team))
      see_around(engine, lookouts, seen);
  }
  const bool needs_a_chart = colony.sight->explored->empty() && !colony.name.empty() &&
                             engine.settings.whole("sight.charted") != 0;
  if (!needs_a_chart && seen == *colony.sight->seen) return;
  Sight sight = *colony.sight;
  if (needs_a_chart) sight.explored = std::make_shared<Blocks>(whole_of(engine.extent));
  sight.seen = std::make_shared<Blocks>(std::move(seen));
  explore_what_is_seen(sight);
  forget_what_is_seen(sight);
  colony.sight = std::make_shared<Sight>(std::move(sight));
}

}  // namespace

void survey(Engine& engine) {
  engine.queue.zero(engine.buffer("scratch"));
  const PendingSurvey pending = begin_survey(engine);
  engine.read_census();
  finish_survey(engine, pending);
}

std::optional<PendingSurvey> begin_survey_if_due(Engine& engine) {
  if (engine.tick % survey_ticks != survey_phase) return std::nullopt;
  return begin_survey(engine);
}

void finish_survey(Engine& engine, const PendingSurvey& pending) {
  const std::size_t count = sight_tiles(engine);
  auto listed = pending.lookouts;
  if (count > listed->size()) {
    engine.queue.zero(engine.buffer("scratch"));
    listed = list_lookouts(engine, count).lookouts;
    engine.read_census();
  }
  for (int number = 1; number <= engine.world.colony_slots; number++)
    update_sight(engine, number, std::span(*listed).first(count));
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
      if (colony.sight->has(&Sight::explored, block) && !colony.sight->has(&Sight::seen, block) &&
          !colony.sight->memories->contains(block))
        missed->emplace(block, memory);
    }
    if (missed->empty()) continue;
    missed->insert(colony.sight->memories->begin(), colony.sight->memories->end());
    colony.sight =
        std::make_shared<Sight>(Sight{colony.sight->seen, colony.sight->explored, missed});
  }
}

}  // namespace formicary
