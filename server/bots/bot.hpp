// A computer player: snapshots in, commands out, like any client.
#pragma once

#include <optional>
#include <string>

#include "bots/known_map.hpp"
#include "bots/style.hpp"

namespace formicary::bots {

class Bot {
 public:
  /// The mirror must outlive it.
  Bot(std::string_view computer, const Mirror& mirror);

  /// What it wants to be sent.
  v1::View view() const;
  /// Once a turn, with the mirror up to date.
  std::vector<v1::Command> play();

 private:
  /// A trail that it would like to have.
  struct Trail {
    std::string layer;
    Spot from;
    Spot to;
  };
  struct Campaign {
    Spot target;
    std::uint32_t ants = 0;  // that it had at the start
    std::uint64_t since = 0;
  };
  struct Forces {
    float own = 0;
    float rivals = 0;
  };

  void note_the_arena();
  Forces forces_near(Spot place) const;
  bool is_foe(int colony) const;
  Spot nest_nearest(Spot place) const;
  const v1::Route* route_for(const Trail& trail) const;

  void plan_food_trails(std::vector<Trail>& wanted) const;
  void plan_attack_trail(std::vector<Trail>& wanted);
  std::optional<Spot> attack_target() const;
  void scout();
  void update_routes(const std::vector<Trail>& wanted);
  void paint(const Trail& trail, bool is_standing);
  void defend();
  void breed();
  std::optional<Spot> site_for_a_nest() const;
  /// Returns whether it is saving up.
  bool upgrade();

  const Mirror& mirror_;
  const v1::Household& home_ = mirror_.household();
  Style style_;
  KnownMap map_;
  int turns_ = 0;
  std::optional<Campaign> campaign_;
  std::uint64_t rests_until_ = 0;
  std::uint64_t scouts_at_ = 0;

  // Of this turn.
  const v1::Colony* colony_ = nullptr;
  float size_ = 0;  // its ants, as a multiple of those that a colony starts with
  float spare_ = 0;
  std::vector<v1::Command> commands_;
};

}  // namespace formicary::bots
