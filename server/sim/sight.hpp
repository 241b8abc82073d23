// What a colony sees, has explored, and remembers of the ground, in blocks of 8 x 8 cells.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "common/tiles.hpp"
#include "kernels/base/layout.h"

namespace formicary {

/// TILE x TILE blocks: a word for each row, with the lowest bit on the left.
using BlockBits = std::array<std::uint32_t, TILE>;

/// The tiles that have any block in them.
using Blocks = std::map<TilePlace, BlockBits>;

/// A block as it was when last seen: the kinds of ground row by row, then the heights.
using GroundMemory = std::array<char, std::size_t{2} * BLOCK * BLOCK>;
using GroundMemories = std::map<TilePlace, GroundMemory>;

/// Frames and checkpoints share one, so a change makes a new one, with the parts that are the same.
struct Sight {
  using Plane = std::shared_ptr<const Blocks> Sight::*;

  std::shared_ptr<const Blocks> seen = std::make_shared<Blocks>();
  std::shared_ptr<const Blocks> explored = std::make_shared<Blocks>();  // have ever been seen
  /// Only of the blocks that have been changed out of sight.
  std::shared_ptr<const GroundMemories> memories = std::make_shared<GroundMemories>();

  BlockBits bits(Plane plane, TilePlace tile) const;
  bool has(Plane plane, TilePlace block) const;
  bool sees(int x, int y) const { return has(&Sight::seen, {x / BLOCK, y / BLOCK}); }

  /// For each sample of a picture, 1 if all of the world that it covers is in the plane, else 0.
  std::string cover(const Extent& world, Plane plane, int level, TilePlace place) const;
  /// The `sight` layer.
  std::string picture(const Extent& world, int level, TilePlace place) const;

  std::uint64_t hash() const;
};

}  // namespace formicary
