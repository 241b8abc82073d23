// Creatures moving smoothly between snapshots.
#pragma once

#include <cstdint>
#include <vector>

#include "common/creature_codec.hpp"
#include "viewer/camera.hpp"

namespace formicary::viewer {

struct Mover {
  WireCreature wire;
  Vec place;
  float heading = 0;  // radians
  float walked = 0;   // cells, for the gait
  Vec to_go;          // to where the last snapshot put it
};

class Motion {
 public:
  /// Gives every creature its next place, to be reached about when the next snapshot is due.
  void aim(const Extent& world, const std::vector<WireCreature>& creatures);
  void advance(const Extent& world, float seconds);

  const std::vector<Mover>& movers() const { return movers_; }

 private:
  std::vector<Mover> movers_;
  float interval_ = 0.1F;  // between snapshots, smoothed
  float since_snapshot_ = 0.1F;
  float time_left_ = 0;
};

}  // namespace formicary::viewer
