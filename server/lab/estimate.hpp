// A mean, and how well it is known.
#pragma once

#include <cstddef>
#include <vector>

namespace formicary {

struct Estimate {
  double mean = 0;
  double margin = 0;  // half of Student's 95% interval; 0 for fewer than two values
  std::size_t count = 0;
};

Estimate estimate_from(const std::vector<double>& values);

}  // namespace formicary
