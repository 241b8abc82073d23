// Where a computer player sends its queens.
#pragma once

#include <deque>
#include <optional>

#include "bots/turn.hpp"

namespace formicary::bots {

class Settler {
 public:
  /// Returns the site, if it wants a queen.
  std::optional<Spot> flag_a_site(Turn& turn);

 private:
  std::optional<Spot> best_site(const Turn& turn) const;
  bool is_fit(const Turn& turn, Spot site) const;

  std::optional<Spot> asked_;  // last turn
  /// It is told no reasons, and so keeps away from where a flag has not gone up.
  std::deque<Spot> refused_;
};

}  // namespace formicary::bots
