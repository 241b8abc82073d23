// Processes that run small worlds side by side. Those gain little from more threads, and one that
// crashes takes no finished work with it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/channel.hpp"

namespace formicary {

class Workers {
 public:
  /// Answers a task, in a worker. What it throws is thrown again by `receive`.
  using Work = std::function<std::string(const std::string&)>;

  /// Forks, so it must come before OpenCL or any thread. Each worker calls `prepare` with its
  /// number before its first task. On PoCL, one that `is_single_threaded` launches kernels sooner,
  /// but must never use the device from two threads at once.
  Workers(std::size_t size, bool is_single_threaded,
          const std::function<Work(std::size_t)>& prepare);
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  std::size_t size() const { return workers_.size(); }
  void send(std::size_t worker, const std::string& task) const;
  std::string receive(std::size_t worker) const;

  /// Shares out tasks 0 to count - 1, and calls `done` for each as it ends. If one fails, the error
  /// ends with what `describe` says of it.
  void run(std::size_t count, const std::function<std::string(std::size_t)>& task,
           const std::function<std::string(std::size_t)>& describe,
           const std::function<void(std::size_t, const std::string&)>& done) const;

 private:
  struct Worker {
    int process = 0;
    Channel channel;
  };

  std::vector<Worker> workers_;
};

}  // namespace formicary
