// What a world's thread counts for those who monitor it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "formicary/v1/world.pb.h"
#include "host/clock.hpp"

namespace formicary {

struct TickTimes {
  /// At the usual pace a tick has 33 ms.
  static constexpr std::array bounds_seconds = {0.001, 0.002, 0.004, 0.008, 0.016,
                                                0.033, 0.066, 0.25,  1.0};
  std::array<double, bounds_seconds.size() + 1> counts{};
  double sum_seconds = 0;

  void add(Clock::duration time) {
    const double seconds = std::chrono::duration<double>(time).count();
    counts.at(std::ranges::lower_bound(bounds_seconds, seconds) - bounds_seconds.begin())++;
    sum_seconds += seconds;
  }
};

struct WorldFigures {
  TickTimes tick_times;
  Clock::time_point saved_at;
  std::shared_ptr<const v1::Statistics> statistics = std::make_shared<v1::Statistics>();
  std::vector<std::string> absent_under_attack;     // the names of such players of an open world
  std::map<std::string, std::uint64_t> population;  // by species
  std::map<std::string, std::uint64_t> refusals;    // by limit
};

}  // namespace formicary
