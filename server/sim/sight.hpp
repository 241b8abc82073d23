// What a colony sees, has explored, and remembers of the ground, in blocks of 8 x 8 cells.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "common/tiles.hpp"
#include "kernels/layout.h"

namespace formicary {

/// TILE x TILE blocks: a word for each row, with the lowest bit on the left.
using BlockBits = std::array<std::uint32_t, TILE>;

struct SightTile {
  BlockBits seen{};
  BlockBits explored{};  // has ever been seen
};

/// A block as it was when last seen: the kinds of ground row by row, then the heights.
using GroundMemory = std::array<char, std::size_t{2} * BLOCK * BLOCK>;
using GroundMemories = std::map<TilePlace, GroundMemory>;

/// Frames and checkpoints share one, so a change makes a new one.
struct Sight {
  using Plane = BlockBits SightTile::*;

  std::map<TilePlace, SightTile> tiles;
  /// Only of the blocks that have been changed out of sight.
  std::shared_ptr<const GroundMemories> memories = std::make_shared<GroundMemories>();

  bool has(Plane plane, TilePlace block) const;
  bool sees(int x, int y) const { return has(&SightTile::seen, {x / BLOCK, y / BLOCK}); }

  /// For each sample of a picture, 1 if all of the world that it covers is in the plane, else 0.
  std::string cover(const Extent& world, Plane plane, int level, TilePlace place) const;
  /// The `sight` layer.
  std::string picture(const Extent& world, int level, TilePlace place) const;

  std::uint64_t hash() const;
};

}  // namespace formicary
