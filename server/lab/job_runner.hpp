// Running scenarios side by side, for sweeps and tuning.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compute/device.hpp"
#include "lab/workers.hpp"

namespace formicary {

struct Trial {
  std::string scenario;
  std::vector<std::string> overrides;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> ticks;
  std::vector<std::string> statistics;  // that are wanted; if none, all that the Observer lists
  std::uint64_t every_ticks = 0;        // between samples; 0 for only one, at the end

  /// The `formicary run` that repeats it.
  std::string command() const;
};

struct TrialResult {
  std::vector<std::vector<std::string>> samples;  // of the statistics, blank where there is none
  std::string hash;
};

class JobRunner {
 public:
  /// Forks, so it must come before OpenCL or any thread. Each process calls `open_device` once.
  JobRunner(std::size_t size, const std::function<compute::Program()>& open_device);

  /// Runs trials 0 to count - 1, and calls `done` for each as it ends. Throws if one fails.
  void run(std::size_t count, const std::function<Trial(std::size_t)>& trial,
           const std::function<void(std::size_t, const TrialResult&)>& done) const;

 private:
  Workers workers_;
};

}  // namespace formicary
