// A small, cramped world whose god gives it a seeded stream of orders, so that routes, payments,
// limits on tiles, changes to the land, queens and the end of colonies all come into play.
#pragma once

#include <cstdint>

#include "game/game.hpp"

namespace formicary::test {

struct EventfulRun {
  std::uint64_t hash = 0;  // of the state after every second
  int unpaid_routes = 0;   // summed over those seconds
  v1::Statistics statistics;
};

EventfulRun eventful_run(const compute::Program& program, unsigned seed, int seconds,
                         const compute::QueueOptions& options = {});

}  // namespace formicary::test
