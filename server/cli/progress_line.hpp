// A line on the terminal that is rewritten a few times a second, and wiped at the end.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace formicary::cli {

class ProgressLine {
 public:
  /// Unless standard error is a terminal it shows nothing or, if it `logs`, a line now and then.
  explicit ProgressLine(std::string unit = "tick", bool logs = false)
      : unit_(std::move(unit)), logs_(logs) {}

  void update(std::uint64_t done, std::uint64_t all,
              const std::function<std::string()>& detail = {});
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  std::string unit_;
  bool logs_;
  std::optional<std::uint64_t> first_;
  Clock::time_point started_at_;
  Clock::time_point shown_at_;
};

}  // namespace formicary::cli
