// Running the real programs, in a folder that is cleaned up afterwards.
#pragma once

#include <sys/types.h>

#include <csignal>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace formicary::test {

/// Tries until the condition holds. The limit is for a loaded machine, and is no measure of speed.
bool eventually(const std::function<bool()>& condition, int most_seconds = 120);

/// One of our programs, beside the test's own.
std::string program_path(const std::string& name);

class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  std::string path(const std::string& name) const { return folder_ / name; }
  std::string write(const std::string& name, const std::string& content) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

/// Terminated, if it is still running, when this ends.
class Process {
 public:
  /// Leading arguments of the form NAME=VALUE go into its environment.
  explicit Process(std::vector<std::string> arguments);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  int wait();
  int terminate(int signal = SIGTERM);
  pid_t id() const { return id_; }
  std::string output() const { return folder_.read("output"); }
  std::string errors() const { return folder_.read("errors"); }

  /// Waits for the log to match, and returns the first group.
  std::string await_log(const std::string& pattern) const;

 private:
  TemporaryFolder folder_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace formicary::test
