// One statistic of a sweep, summed up over the seeds of each point.
#pragma once

#include "lab/estimate.hpp"
#include "lab/sweep.hpp"

namespace formicary {

struct Summary {
  struct Point {
    Cells values;  // of the keys
    Estimate estimate;
  };
  Cells keys;
  std::string statistic;
  std::vector<Point> points;  // but for those where no run has a value
};

/// For a time series the first key is "seconds", and a run that has ended keeps its last value.
/// Throws InputError if there is no such statistic.
Summary summarise(const Results& results, const std::string& statistic);

std::string as_table(const Summary& summary);

}  // namespace formicary
