// Looking for the highest score in a cube whose sides run from 0 to 1.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace formicary {

using Candidate = std::vector<double>;

/// Scores a batch. The scores may be noisy, and are compared fairly within a batch.
using Objective = std::function<std::vector<double>(const std::vector<Candidate>&)>;

/// Each has at most `budget` candidates scored, and returns the one that it believes best.
Candidate search_at_random(std::size_t sides, std::size_t budget, std::uint64_t seed,
                           const Objective& objective);
Candidate evolve(Candidate start, std::size_t budget, std::uint64_t seed,
                 const Objective& objective);

/// The least budget with which `evolve` does anything.
std::size_t generation_size(std::size_t sides);

}  // namespace formicary
