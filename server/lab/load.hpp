// Many real clients at once, to see what a server can bear.
#pragma once

#include <string>
#include <vector>

#include "client/address.hpp"

namespace formicary {

struct LoadPlan {
  Address address;
  int viewers = 1;
  double seconds = 10;
  std::vector<std::string> tokens;  // that the viewers take in turn
  int creatures = 500;              // that each tries to keep in view; 0 for the whole world
};

struct LoadResult {
  int viewers = 0;
  double snapshots_per_second_min = 0;
  double bytes_per_second_per_viewer = 0;
  std::size_t bytes_in_any_second = 0;  // the most that one viewer was sent
  double creatures_per_view = 0;
  std::vector<double> command_latencies_ms;  // in order
  double server_ticks_per_second = 0;
  int errors = 0;
  std::string first_error;
};

/// Throws if no viewer can join.
LoadResult run_load_test(const LoadPlan& plan);

std::string as_json(const LoadResult& result);
std::string as_text(const LoadResult& result);

}  // namespace formicary
