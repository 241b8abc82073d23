// A line on the terminal that is rewritten a few times a second, and wiped at the end.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace formicary::cli {

/// Shows nothing unless standard error is a terminal.
class ProgressLine {
 public:
  void update(std::uint64_t tick, std::uint64_t last_tick,
              const std::function<std::string()>& detail = {});
  void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<std::uint64_t> first_tick_;
  Clock::time_point started_at_;
  Clock::time_point shown_at_;
};

}  // namespace formicary::cli
