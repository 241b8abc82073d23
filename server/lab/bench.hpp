// Timing whole ticks of a scenario.
#pragma once

#include <chrono>
#include <map>
#include <string>

#include "game/game.hpp"

namespace formicary {

struct BenchResult {
  std::string device;
  int warm_up_ticks = 0;
  int timed_ticks = 0;
  double creatures = 0;  // alive and moving, on average
  double ticks_per_second = 0;
  double updates_per_second = 0;
  double tick_ms_p50 = 0;
  double tick_ms_p99 = 0;
  std::map<std::string, double> kernels_ms;  // in a mean tick
  double launches = 0;                       // these too
  double waits = 0;
  std::uint64_t peak_memory_bytes = 0;  // resident in this process
  double laden_share = 0;               // of the ants, after the warm-up
  double unsqueezed_share = 0;          // of the ants, at the end
  int scent_tiles = 0;
  int ants = 0;           // these three are at the end
  double neighbours = 0;  // within a cell of the mean ant
  double fighting_share = 0;
  Footprint footprint;
  double bytes_per_second = 0;       // that ticks move, at the least
  double copy_bytes_per_second = 0;  // that a plain copy reads and writes
};

struct BenchPlan {
  int warm_up_ticks = 600;
  int timed_ticks = 320;  // a whole number of the longest cycle of kernels
  /// The warm-up ends early after two thirds of this, and the timing after another third.
  std::chrono::duration<double> time_limit = std::chrono::duration<double>::max();
  bool measures_overlap = true;  // which takes long with millions of ants
};

BenchResult bench(const compute::Program& program, const Scenario& scenario, const BenchPlan& plan);

/// Those that make a scenario about so many times as large, and as dense as it was. Throws
/// InputError unless its colonies are laid out by `layout.nests`.
std::vector<std::string> overrides_for_size(const Scenario& scenario, double size);

/// The share of ants that overlap no other by more than a radius.
double unsqueezed_share(Game& game);

std::string as_json(const BenchResult& result);
std::string as_text(const BenchResult& result);

}  // namespace formicary
