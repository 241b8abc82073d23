// How often creatures were found in each place, and a picture of that.
#pragma once

#include "common/png.hpp"
#include "game/game.hpp"

namespace formicary {

class HeatMap {
 public:
  explicit HeatMap(const Extent& extent);

  void count(const std::vector<CreatureRow>& creatures);
  /// Over the terrain as it is now. The colours follow the logarithm of the count.
  RgbImage draw(Game& game) const;

 private:
  int level_ = 0;  // a count is of 2^level cells each way
  std::size_t columns_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace formicary
