// Another program, with a channel to it as its standard input.
#pragma once

#include <unistd.h>

#include <optional>
#include <string>
#include <vector>

#include "common/channel.hpp"

namespace formicary {

class ChildProcess {
 public:
  /// Looks for the first word on the PATH, and throws std::system_error if it cannot be started.
  /// All that it prints goes to `output`.
  explicit ChildProcess(std::vector<std::string> words, int output = STDERR_FILENO);
  /// Kills it, and whatever it has started.
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  const Channel& channel() const { return channel_; }
  /// Such as "exited with status 1"; nothing while it runs.
  std::optional<std::string> ending() const;
  /// Closes the channel, waits, and returns whether it succeeded.
  bool finish();

 private:
  Channel channel_;
  pid_t id_ = 0;
};

/// The words for a ChildProcess that runs a shell script if this process is killed before it.
std::vector<std::string> if_killed(const std::string& script, std::vector<std::string> arguments);

}  // namespace formicary
