// Processes that run scenarios side by side. Small worlds gain little from more threads, and one
// that crashes takes no finished run with it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "compute/device.hpp"
#include "store/disk.hpp"

namespace formicary {

struct Trial {
  std::string scenario;
  std::vector<std::string> overrides;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> ticks;

  /// The `formicary run` that repeats it.
  std::string command() const;
};

struct TrialResult {
  std::vector<std::string> values;  // as the Observer lists them, blank where there is none
  std::string hash;
};

class JobRunner {
 public:
  /// Forks, so it must come before OpenCL or any thread. Each process calls `open_device` once.
  JobRunner(std::size_t size, const std::function<compute::Program()>& open_device);
  ~JobRunner();
  JobRunner(const JobRunner&) = delete;
  JobRunner& operator=(const JobRunner&) = delete;

  /// Runs trials 0 to count - 1, and calls `done` for each as it ends. Throws if one fails.
  void run(std::size_t count, const std::function<Trial(std::size_t)>& trial,
           const std::function<void(std::size_t, const TrialResult&)>& done);

 private:
  struct Job {
    int process = 0;
    Descriptor socket;
    std::optional<std::size_t> trial;
  };

  std::vector<Job> jobs_;
};

}  // namespace formicary
