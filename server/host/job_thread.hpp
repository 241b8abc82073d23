// A thread that does jobs one at a time, in the order given.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "host/clock.hpp"

namespace formicary {

/// When it is destroyed it finishes the job in hand, and drops the rest.
class JobThread {
 public:
  JobThread() = default;
  /// It also does the chore, which must not throw, each time that a period has passed. Once the
  /// chore has returned false it is left, and the thread sleeps, until there has been another job.
  JobThread(std::chrono::milliseconds period, std::function<bool()> chore)
      : period_(period), chore_(std::move(chore)) {}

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
    const auto has_a_job = [&] { return !jobs_.empty(); };
    if (is_chore_wanted_) {
      wake_.wait_until(lock, stop, chore_due_, has_a_job);
    } else {
      wake_.wait(lock, stop, has_a_job);
    }
    if (stop.stop_requested()) return nullptr;
    if (is_chore_wanted_ && Clock::now() >= chore_due_) {
      chore_due_ = Clock::now() + period_;
      return [this] { is_chore_wanted_ = chore_(); };
    }
    is_chore_wanted_ = chore_ != nullptr;
    std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
  }

  const std::chrono::milliseconds period_{};
  const std::function<bool()> chore_;
  bool is_chore_wanted_ = chore_ != nullptr;
  Clock::time_point chore_due_ = Clock::now() + period_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_{[this](const std::stop_token& stop) {
    while (const std::function<void()> job = next_job(stop)) job();
  }};
};

}  // namespace formicary
