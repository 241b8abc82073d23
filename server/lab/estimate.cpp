#include "lab/estimate.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace formicary {

Estimate estimate_from(const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  Estimate estimate{std::accumulate(values.begin(), values.end(), 0.0) / std::max(1.0, count), 0,
                    values.size()};
  if (values.size() < 2) return estimate;
  double squares = 0;
  for (const double value : values) squares += (value - estimate.mean) * (value - estimate.mean);
  estimate.margin = quantile(boost::math::students_t(count - 1), 0.975) *
                    std::sqrt(squares / (count - 1) / count);
  return estimate;
}

}  // namespace formicary
