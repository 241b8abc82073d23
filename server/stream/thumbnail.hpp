// A small picture of a whole world, for its card at the door.
#pragma once

#include "stream/frame.hpp"

namespace formicary {

struct Thumbnail {
  int width = 0;
  int height = 0;
  std::shared_ptr<const Picture> pixels;  // red, green and blue, row by row
};

/// Through the fog of the player who has that colony id, if one is given.
Thumbnail draw_thumbnail(Game& game, std::optional<std::uint64_t> player);

}  // namespace formicary
