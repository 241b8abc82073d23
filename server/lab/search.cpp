#include "lab/search.hpp"

#include <algorithm>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <cmath>
#include <numeric>
#include <random>

namespace formicary {
namespace {

constexpr double first_step = 0.22;
constexpr double longest_step = 0.35;

/// For the better half of a generation, best first; they add up to 1.
std::vector<double> weights_for(std::size_t batch) {
  std::vector<double> weights(batch / 2);
  for (std::size_t rank = 0; rank < weights.size(); rank++)
    weights[rank] =
        std::log((static_cast<double>(weights.size()) + 0.5) / static_cast<double>(rank + 1));
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double& weight : weights) weight /= sum;
  return weights;
}

double squared_length(const std::vector<double>& vector) {
  return std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0);
}

}  // namespace

// Boost's distributions give the same numbers with every standard library.

Candidate search_at_random(std::size_t sides, std::size_t budget, std::uint64_t seed,
                           const Objective& objective) {
  std::mt19937_64 random(seed);
  std::vector<Candidate> candidates(budget, Candidate(sides));
  for (Candidate& candidate : candidates)
    std::ranges::generate(candidate, [&] { return boost::random::uniform_01()(random); });
  const std::vector<double> scores = objective(candidates);
  return candidates.at(std::ranges::max_element(scores) - scores.begin());
}

std::size_t generation_size(std::size_t sides) {
  return 2 *
         (2 + static_cast<std::size_t>(std::lround(1.5 * std::log(static_cast<double>(sides)))));
}

// The centre moves to the weighted mean of the better half of each generation. The step grows while
// successive moves point the same way, and shrinks while they cancel. The answer is the last
// centre, whose score owes less to noise than any one candidate's.
Candidate evolve(Candidate start, std::size_t budget, std::uint64_t seed,
                 const Objective& objective) {
  Candidate centre = std::move(start);
  std::mt19937_64 random(seed);
  const auto sides = static_cast<double>(centre.size());
  const std::size_t batch = generation_size(centre.size());
  const std::vector<double> weights = weights_for(batch);
  const double parents = 1 / squared_length(weights);
  const double forgetting = (parents + 2) / (sides + parents + 5);
  const double usual_length = std::sqrt(sides) * (1 - 1 / (4 * sides) + 1 / (21 * sides * sides));
  std::vector<double> path(centre.size());
  double step = first_step;
  for (; budget >= batch; budget -= batch) {
    std::vector<Candidate> offspring(batch, centre);
    for (Candidate& candidate : offspring) {
      for (double& value : candidate)
        value = std::clamp(value + step * boost::random::normal_distribution()(random), 0.0, 1.0);
    }
    const std::vector<double> scores = objective(offspring);
    std::vector<std::size_t> ranking(batch);
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, std::greater(),
                             [&](std::size_t index) { return scores[index]; });
    for (std::size_t side = 0; side < centre.size(); side++) {
      double move = 0;
      for (std::size_t rank = 0; rank < weights.size(); rank++)
        move += weights[rank] * (offspring[ranking[rank]][side] - centre[side]);
      centre[side] = std::clamp(centre[side] + move, 0.0, 1.0);
      path[side] = (1 - forgetting) * path[side] +
                   std::sqrt(forgetting * (2 - forgetting) * parents) * move / step;
    }
    const double surplus = std::sqrt(squared_length(path)) / usual_length - 1;
    step = std::clamp(step * std::exp(forgetting / (1 + forgetting) * surplus), 1e-6, longest_step);
  }
  return centre;
}

}  // namespace formicary
