// Creatures moving smoothly between snapshots.
#pragma once

#include <cstdint>
#include <vector>

#include "common/creature_codec.hpp"
#include "viewer/vec.hpp"

namespace formicary::viewer {

struct Mover {
  WireCreature wire;
  Vec place;
  float heading = 0;  // radians
  float walked = 0;   // cells, for the gait
  Vec to_go;          // to where the last snapshot put it
};

/// Where a creature fell in a fight.
struct Death {
  static constexpr float lasts_seconds = 0.9F;

  Mover fallen;
  float age_seconds = 0;
};

class Motion {
 public:
  /// Gives every creature its next place, to be reached about when the next snapshot is due.
  /// While it is crowded there are none, and those from before fade away.
  void aim(const Extent& world, const std::vector<WireCreature>& creatures,
           bool is_crowded = false);
  void advance(const Extent& world, float seconds);

  const std::vector<Mover>& movers() const { return movers_; }
  /// Null if it is not in view.
  const Mover* find(std::uint64_t handle) const;
  const std::vector<Death>& deaths() const { return deaths_; }
  /// From 0, where creatures are drawn, to 1, where their density is.
  float crowding() const { return crowding_; }

 private:
  std::vector<Mover> movers_;
  std::vector<Death> deaths_;
  bool is_crowded_ = false;
  float crowding_ = 0;
  float interval_ = 0.1F;  // between snapshots, smoothed
  float since_snapshot_ = 0.1F;
  float time_left_ = 0;
};

}  // namespace formicary::viewer
