// What a computer player remembers of a world, and its ways across it.
#pragma once

#include <vector>

#include "client/mirror.hpp"

namespace formicary::bots {

/// In cells.
struct Spot {
  float x = 0;
  float y = 0;
};

inline Spot spot_of(const v1::Point& point) { return {point.x(), point.y()}; }

/// A pile or another colony's nest, as it was when last seen.
struct Landmark {
  Spot place;
  float energy = 0;
  int colony = 0;
};

class KnownMap {
 public:
  explicit KnownMap(const Mirror& mirror) : mirror_(mirror) {}

  /// Takes in what is in sight, and forgets what should be and is not.
  void update(int own_colony);
  /// For what the rules make known before it is seen.
  void add(const Landmark& landmark) { landmarks_.push_back(landmark); }
  const std::vector<Landmark>& landmarks() const { return landmarks_; }

  /// By the shorter way round.
  Spot offset(Spot from, Spot to) const;
  float distance(Spot from, Spot to) const;
  /// The same place inside the world or, past an edge, the nearest.
  Spot inside(Spot place) const;

  /// Ground that has not been explored is taken to be open.
  bool is_open(Spot place) const;
  bool is_clear(Spot from, Spot to) const;
  /// The corners of a walk, which may cross the seam; none if no walk fits a route.
  std::vector<Spot> path(Spot from, Spot to) const;

 private:
  int sample(int layer, Spot place) const;

  const Mirror& mirror_;
  int terrain_ = mirror_.layer_named("terrain");
  int sight_ = mirror_.layer_named("sight");
  std::vector<Landmark> landmarks_;
};

}  // namespace formicary::bots
