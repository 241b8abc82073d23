// The thread that encodes, compresses and writes a world's checkpoints.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "host/pending_request.hpp"
#include "store/checkpoint_file.hpp"

namespace formicary {

/// Any thread may use it. A write that fails is tried again until it succeeds or is superseded.
class CheckpointWriter {
 public:
  /// Both are called on its thread: `tidy` after each success, and `wake` after each attempt.
  CheckpointWriter(fs::path world_folder, std::function<void(const Checkpoint&)> tidy,
                   std::function<void()> wake);

  /// Those who asked are answered after the first attempt.
  void write(std::shared_ptr<const Checkpoint> checkpoint, std::vector<PendingRequest> askers);

  /// Why it cannot write; empty if it can.
  std::string trouble() const;

  /// Makes one more attempt at what is waiting.
  void stop();

 private:
  void run(const std::stop_token& stop);
  /// Returns why it failed, if it did.
  std::string attempt(const Checkpoint& checkpoint);

  const fs::path folder_;
  const std::function<void(const Checkpoint&)> tidy_;
  const std::function<void()> wake_world_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::shared_ptr<const Checkpoint> waiting_;
  std::vector<PendingRequest> askers_;
  std::string trouble_;

  std::jthread thread_;
};

}  // namespace formicary
