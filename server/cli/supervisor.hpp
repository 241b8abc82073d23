// The main thread of a server: it announces worlds, watches for signals and faults, and ends it
// all.
#pragma once

#include <csignal>
#include <future>
#include <optional>

#include "compute/device.hpp"
#include "net/server.hpp"

namespace formicary::cli {

class Supervisor {
 public:
  /// Before any other thread starts. PoCL replaces signal handlers, so the signals that stop a
  /// server are blocked, and waited for. `before_exit` is called as the process ends.
  explicit Supervisor(std::function<void()> before_exit = [] {});

  /// Returns the program, and has `run` end the process if that is ever lost. Call it before, or
  /// in, the work that `starting` stands for.
  compute::Program watch(compute::Program program);

  /// Ends the process: with 0 if it was told to stop and every running world was saved. Everything
  /// on the disk is safe against a sudden end, so no other thread is waited for.
  [[noreturn]] void run(std::future<void> starting, Worlds& worlds, Server& server,
                        std::chrono::milliseconds hang_time);

 private:
  [[noreturn]] void end(int status, const std::string& cause = "") const;
  void end_if_hung(const Worlds::List& worlds, std::chrono::milliseconds hang_time);
  void end_if_lost() const;
  bool is_signalled_within(std::chrono::milliseconds time);

  std::function<void()> before_exit_;
  sigset_t signals_{};
  Clock::time_point awake_since_ = Clock::now();  // when the process last came out of being frozen
  Clock::time_point last_look_ = Clock::now();
  std::optional<compute::Program> program_;
};

}  // namespace formicary::cli
