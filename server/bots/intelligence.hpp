// What a computer player has seen of its rivals' ants, and what it makes of their plan.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bots/known_map.hpp"

namespace formicary::bots {

enum class RivalPlan : std::uint8_t {
  unknown,
  boom,     // many workers, and few soldiers
  rush,     // many soldiers
  outpost,  // a young nest, which is still weak
};

constexpr float workers_per_soldier = 12;  // in a fight

/// `ants` includes the soldiers.
constexpr float might_of(float ants, float soldiers) {
  return ants + (workers_per_soldier - 1) * soldiers;
}

struct Forces {
  float own_soldiers = 0;
  float own_ants = 0;
  float rival_soldiers = 0;
  float rival_ants = 0;

  /// In workers.
  float own_might() const { return might_of(own_ants, own_soldiers); }
  float rival_might() const { return might_of(rival_ants, rival_soldiers); }
};

class Intelligence {
 public:
  /// Both must outlive it.
  Intelligence(const Mirror& mirror, const KnownMap& map) : mirror_(mirror), map_(map) {}

  /// Once a turn, after the map. Rivals that have gone out of sight are remembered for a while.
  void update();

  bool is_foe(int colony) const;
  Forces forces_near(Spot place) const;
  /// The most that it has seen at once, of late.
  float rival_soldiers() const { return most_soldiers_; }
  RivalPlan plan() const;
  /// Of a foe's nest.
  static bool is_outpost(const Landmark& nest);

 private:
  struct Contact {
    Spot place;
    bool is_soldier = false;
    bool is_own = false;
    std::uint64_t tick = 0;
  };

  const Mirror& mirror_;
  const KnownMap& map_;
  std::vector<Contact> contacts_;
  float most_soldiers_ = 0;
  float most_ants_ = 0;
};

/// The first of the world's castes that is like that one, or 0.
int caste_like(const Mirror& mirror, std::string_view like);

}  // namespace formicary::bots
