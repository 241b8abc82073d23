// One statistic of a sweep, point by point, as a table and as a picture.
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

/// Throws InputError if there is no such statistic.
Summary summarise(const Results& results, const std::string& statistic);

std::string as_table(const Summary& summary);

/// The first key runs along x, and there is a line for each combination of the others.
std::string as_svg(const Summary& summary);

}  // namespace formicary
