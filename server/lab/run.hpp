// Running a scenario with nobody watching, and reporting what came of it.
#pragma once

#include <cstdint>
#include <functional>
#include <ostream>
#include <string>

#include "lab/observer.hpp"

namespace formicary {

struct RunOptions {
  std::uint64_t ticks = 0;
  std::ostream* csv = nullptr;  // gets a row for the start, each simulated second, and the end
  std::function<void(Game&)> after_tick;
};

/// For so many ticks, or until the observer finds it over. Throws InputError if a timed change
/// fails.
void run(Game& game, Observer& observer, const RunOptions& options);

std::string summary_as_json(Game& game, std::uint64_t seed);
std::string summary_as_text(Game& game, std::uint64_t seed);

/// One of the statistics' totals, by name.
double total_of(const v1::Statistics& statistics, const std::string& name);

}  // namespace formicary
