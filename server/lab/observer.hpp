// The statistics of a run, and when it is over. It only ever reads a world.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"
#include "store/statistics_csv.hpp"

namespace formicary {

class Observer {
 public:
  /// Throws InputError if a condition for stopping names no statistic.
  explicit Observer(const Scenario& scenario);

  /// They follow from the scenario's files, whatever its parameters.
  const std::vector<std::string>& names() const { return names_; }
  /// Throws InputError, with the nearest name.
  std::size_t index_of(const std::string& name) const;

  /// Call it after each tick. Returns whether a condition for stopping holds.
  bool watch(Game& game);
  /// Empty where there is none, such as the time of what never happened.
  std::vector<std::optional<double>> values(Game& game);

 private:
  struct Pile {
    PilePlan plan;
    double left = 1;
    std::optional<double> half_gone_seconds;
  };

  void look_at_piles(Game& game);
  /// Calls `add` with each name and value.
  void list(std::uint64_t tick, const v1::Statistics& statistics, const auto& add) const;

  Kinds kinds_;
  int colonies_;
  std::vector<Pile> piles_;
  std::vector<StopCondition> stops_;
  std::vector<std::string> names_;
};

/// The ticks that a run has at most: those asked for, or else the scenario's, or else a minute's.
std::uint64_t ticks_for(const Scenario& scenario, std::optional<std::uint64_t> asked);

}  // namespace formicary
