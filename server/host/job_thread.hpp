// A thread that does jobs one at a time, in the order given.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace formicary {

/// When it is destroyed it finishes the job in hand, and drops the rest.
class JobThread {
 public:
  /// From any thread. The job must not throw.
  void add(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    wake_.notify_one();
  }

 private:
  /// Empty when it is time to stop.
  std::function<void()> next_job(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, stop, [&] { return !jobs_.empty(); });
    if (stop.stop_requested()) return nullptr;
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_{[this](const std::stop_token& stop) {
    while (const std::function<void()> job = next_job(stop)) job();
  }};
};

}  // namespace formicary
