// Timing whole ticks of a scenario.
#pragma once

#include <map>
#include <string>

#include "sim/simulation.hpp"

namespace formicary {

struct BenchResult {
  std::string device;
  double creatures = 0;  // alive and moving, on average
  double ticks_per_second = 0;
  double updates_per_second = 0;
  double tick_ms_p50 = 0;
  double tick_ms_p99 = 0;
  std::map<std::string, double> kernels_ms;  // in a mean tick
  std::uint64_t peak_memory_bytes = 0;       // resident in this process
  double laden_share = 0;                    // of the ants, after the warm-up
  double unsqueezed_share = 0;               // of the ants, at the end
  int scent_tiles = 0;
};

BenchResult bench(const compute::Program& program, const Scenario& scenario);

/// The share of ants that overlap no other by more than a radius.
double unsqueezed_share(Simulation& simulation);

std::string as_json(const BenchResult& result);
std::string as_text(const BenchResult& result);

}  // namespace formicary
