// Answers about a world's past, for charts and leaderboards.
#pragma once

#include <functional>
#include <vector>

#include "host/errand.hpp"
#include "host/worker.hpp"
#include "sim/simulation.hpp"

namespace formicary {

class Annals {
 public:
  /// `moments` gives the history, and is called on a thread of its own.
  explicit Annals(std::function<std::vector<v1::Moment>()> moments)
      : moments_(std::move(moments)) {}

  /// On the world's thread: sees that a request for the records or the history is answered.
  void answer(const Simulation& simulation, Errand errand);

 private:
  std::function<std::vector<v1::Moment>()> moments_;
  Worker worker_;
};

}  // namespace formicary
