// What a computer player remembers of a world, and its ways across it.
#pragma once

#include <optional>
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
  float health = 1;             // a share
  std::uint64_t last_tick = 0;  // of a prize that will spoil
  float richness = 1;
  bool regrows = false;
};

class KnownMap {
 public:
  explicit KnownMap(const Mirror& mirror) : mirror_(mirror) {}

  /// Takes in what is in sight, and forgets what should be and is not. In a match, it also knows
  /// where the seats start, and where and when prizes ripen.
  void update();
  bool sees(Spot place) const { return sample(sight_, place) != 0; }
  const std::vector<Landmark>& landmarks() const { return landmarks_; }
  /// As it will be when it ripens.
  Landmark landmark_of(const v1::Prize& prize) const;

  /// By the shorter way round.
  Spot offset(Spot from, Spot to) const;
  float distance(Spot from, Spot to) const;
  /// The same place inside the world or, past an edge, the nearest.
  Spot inside(Spot place) const;

  /// Ground that has not been explored is taken to be open.
  bool is_open(Spot place) const;
  bool has_room_for_a_nest(Spot place) const;
  bool is_clear(Spot from, Spot to) const;
  /// The corners of a walk, which may cross the seam; none if no walk fits a route.
  std::vector<Spot> path(Spot from, Spot to) const;

 private:
  void note_the_match();
  void note(const Landmark& landmark);
  int sample(int layer, Spot place) const;

  const Mirror& mirror_;
  int terrain_ = mirror_.layer_named("terrain");
  int sight_ = mirror_.layer_named("sight");
  std::vector<Landmark> landmarks_;
  std::optional<std::uint64_t> updated_at_;
};

}  // namespace formicary::bots
