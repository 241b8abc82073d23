// The trails that a computer player paints: to food, to war, and to look for rivals.
#pragma once

#include <optional>

#include "bots/turn.hpp"

namespace formicary::bots {

class TrailPainter {
 public:
  void paint(Turn& turn);

 private:
  struct Campaign {
    Spot target;
    float soldiers = 0;  // that it had at the start
    std::uint64_t since = 0;
  };

  /// Starts, keeps up or ends an attack.
  void review_campaign(const Turn& turn);
  void explore(Turn& turn);

  std::optional<Campaign> campaign_;
  std::uint64_t rests_until_ = 0;
  std::uint64_t explores_at_ = 0;
};

}  // namespace formicary::bots
