// Finding the parameters that make a statistic highest or lowest, and checking them on fresh seeds.
#pragma once

#include "lab/estimate.hpp"
#include "lab/job_runner.hpp"
#include "scenario/settings.hpp"

namespace formicary {

/// A parameter that is tuned. A range that spans twentyfold or more is searched by ratios.
struct TunedParameter {
  /// From KEY, for all of its range, or KEY=LOW:HIGH. Throws InputError.
  TunedParameter(const std::string& argument, const Settings& settings);

  double value_at(double share) const;
  double share_of(double value) const;

  std::string key;
  double low = 0;
  double high = 0;
  bool is_whole = false;
};

struct Tuning {
  std::vector<Trial> trials;  // a score is the mean over these, on each seed from theirs up
  std::vector<TunedParameter> parameters;
  std::string statistic;
  bool maximises = true;
  bool is_random = false;
  bool starts_in_the_middle = false;
  std::size_t runs = 0;  // for the search
  std::size_t replicates = 1;
  std::size_t fresh_seeds = 0;

  /// Throws InputError if it cannot be carried out.
  void check() const;
  std::size_t runs_in_all() const;
};

struct Tuned {
  std::vector<double> values;  // of the parameters
  std::uint64_t first_fresh_seed = 0;
  /// On the fresh seeds. A seed with no value for the statistic is left out.
  Estimate before;
  Estimate after;
  Estimate change;  // seed by seed
};

/// Calls `after_run` after each.
Tuned tune(const Tuning& tuning, JobRunner& runner, const std::function<void()>& after_run);

/// A scenario file that builds on `base`.
std::string tuned_scenario(const Tuning& tuning, const Tuned& tuned, const std::string& base);

}  // namespace formicary
