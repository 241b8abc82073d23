#include "lab/ratings.hpp"

#include <boost/numeric/ublas/lu.hpp>
#include <cmath>
#include <numbers>

#include "game/ratings.hpp"

namespace formicary {
namespace {

namespace ublas = boost::numeric::ublas;
using Matrix = ublas::matrix<double>;

constexpr double points_per_log_odds = 400 / std::numbers::ln10;
constexpr double prior_deviation = 400 / points_per_log_odds;
constexpr double prior_variance = prior_deviation * prior_deviation;
constexpr double deviations_for_95 = 1.96;
constexpr int newton_steps = 50;

Matrix inverse_of(Matrix matrix) {
  Matrix inverse = ublas::identity_matrix<double>(matrix.size1());
  ublas::lu_factorize(matrix);  // its diagonal dominates, so it needs no pivots
  ublas::lu_substitute<const Matrix, Matrix>(matrix, inverse);
  return inverse;
}

}  // namespace

std::vector<FittedRating> fit_ratings(const CrossTable& scored) {
  const std::size_t size = scored.size();
  ublas::vector<double> strengths(size, 0);
  Matrix covariance;
  for (int step = 0; step < newton_steps; step++) {
    ublas::vector<double> slope = -strengths / prior_variance;
    Matrix information = ublas::identity_matrix<double>(size) / prior_variance;
    for (std::size_t one = 0; one < size; one++) {
      for (std::size_t other = 0; other < size; other++) {
        const double played = scored[one][other] + scored[other][one];
        const double expected = 1 / (1 + std::exp(strengths[other] - strengths[one]));
        slope[one] += scored[one][other] - played * expected;
        information(one, one) += played * expected * (1 - expected);
        information(one, other) -= played * expected * (1 - expected);
      }
    }
    covariance = inverse_of(information);
    strengths += ublas::prod(covariance, slope);
  }
  std::vector<FittedRating> ratings;
  for (std::size_t one = 0; one < size; one++) {
    // Without the doubt about the mean, which all share and no match can lessen.
    const double variance = covariance(one, one) - prior_variance / static_cast<double>(size);
    ratings.push_back({game::first_rating + points_per_log_odds * strengths[one],
                       deviations_for_95 * points_per_log_odds * std::sqrt(variance)});
  }
  return ratings;
}

}  // namespace formicary
