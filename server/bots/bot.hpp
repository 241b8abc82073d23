// A computer player: snapshots in, commands out, like any client.
#pragma once

#include <optional>
#include <string>

#include "bots/atlas.hpp"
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
  struct Wish {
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

  void learn_the_rules();
  Forces forces_near(Spot place) const;
  bool is_foe(int colony) const;
  Spot nest_nearest(Spot place) const;
  const v1::Route* route_for(const Wish& wish) const;

  void wish_for_food(std::vector<Wish>& wishes) const;
  void wish_for_war(std::vector<Wish>& wishes);
  std::optional<Spot> victim() const;
  void scout();
  void grant(const std::vector<Wish>& wishes);
  void paint(const Wish& wish, bool is_standing);
  void defend();
  void breed();
  std::optional<Spot> site_for_a_nest() const;
  /// Returns whether it is saving up.
  bool upgrade();

  const Mirror& mirror_;
  const v1::Household& home_ = mirror_.household();
  Style style_;
  Atlas atlas_;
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
