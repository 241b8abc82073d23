#include "sim/sight.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "common/units.hpp"
#include "scenario/terrain.hpp"

namespace formicary {

BlockBits Sight::bits(Plane plane, TilePlace tile) const {
  const auto found = (this->*plane)->find(tile);
  return found == (this->*plane)->end() ? BlockBits{} : found->second;
}

bool Sight::has(Plane plane, TilePlace block) const {
  const Blocks& tiles = *(this->*plane);
  const auto tile = tiles.find({block.x / TILE, block.y / TILE});
  return tile != tiles.end() && (tile->second[block.y % TILE] >> block.x % TILE & 1U) != 0;
}

std::string Sight::cover(const Extent& world, Plane plane, int level, TilePlace place) const {
  const Blocks& tiles = *(this->*plane);
  std::string covered(TILE_SAMPLES, 0);
  if (level <= BLOCK_BITS) {
    const int finer = BLOCK_BITS - level;
    const auto tile = tiles.find({place.x >> finer, place.y >> finer});
    for (int sample = 0; tile != tiles.end() && sample < TILE_SAMPLES; sample++) {
      const int x = ((place.x * TILE + sample % TILE) >> finer) % TILE;
      const int y = ((place.y * TILE + sample / TILE) >> finer) % TILE;
      covered[sample] = static_cast<char>(tile->second[y] >> x & 1U);
    }
    return covered;
  }
  const int coarser = level - BLOCK_BITS;
  const auto blocks_under = [&](int sample, int cells) {
    return std::min(1 << coarser, divide_up(cells, BLOCK) - (sample << coarser));
  };
  std::vector<int> counts(TILE_SAMPLES);
  for (const auto& [tile, rows] : tiles) {
    if (tile.x >> coarser != place.x || tile.y >> coarser != place.y) continue;
    for (int row = 0; row < TILE; row++) {
      const int y = (tile.y * TILE + row) >> coarser;
      for (std::uint32_t left = rows[row]; left != 0; left &= left - 1) {
        const int x = (tile.x * TILE + std::countr_zero(left)) >> coarser;
        const int sample = y % TILE * TILE + x % TILE;
        if (++counts[sample] == blocks_under(x, world.width) * blocks_under(y, world.height))
          covered[sample] = 1;
      }
    }
  }
  return covered;
}

std::string Sight::picture(const Extent& world, int level, TilePlace place) const {
  return cover(world, &Sight::seen, level, place) + cover(world, &Sight::explored, level, place);
}

std::uint64_t Sight::hash() const {
  std::uint64_t hash = 0;
  const auto add = [&](std::uint64_t high, std::uint32_t low) {
    hash = hash_pair(hash, high << 32U | low);
  };
  for (const auto& [place, rows] : *explored) {
    const BlockBits seen_rows = bits(&Sight::seen, place);
    add(place.x, place.y);
    for (int row = 0; row < TILE; row++) add(seen_rows[row], rows[row]);
  }
  for (const auto& [block, memory] : *memories) {
    add(block.x, block.y);
    for (const char byte : memory) add(0, static_cast<unsigned char>(byte));
  }
  return hash;
}

}  // namespace formicary
