#include "cli/progress_line.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "common/text.hpp"

namespace formicary::cli {

void ProgressLine::update(std::uint64_t done, std::uint64_t all,
                          const std::function<std::string()>& detail) {
  const Clock::time_point now = Clock::now();
  if (!first_) {
    first_ = done;
    started_at_ = shown_at_ = now;
  }
  if (now - shown_at_ < std::chrono::milliseconds(250) || done == *first_) return;
  const bool is_a_terminal = isatty(STDERR_FILENO) != 0;
  if (!is_a_terminal && logs_ && now - shown_at_ < std::chrono::seconds(15)) return;
  shown_at_ = now;
  if (!is_a_terminal && !logs_) return;
  const double rate = static_cast<double>(done - *first_) /
                      std::chrono::duration<double>(now - started_at_).count();
  const auto seconds_left = static_cast<std::uint64_t>(static_cast<double>(all - done) / rate);
  const std::string line = fmt::format("{0} {1} of {2}, {3}{4:.{5}f} a second, {6} left", unit_,
                                       done, all, detail ? detail() + ", " : "", rate,
                                       rate < 10 ? 2 : 0, time_played(seconds_left, 1));
  if (is_a_terminal) {
    fmt::print(stderr, "\r{}\033[K", line);
  } else {
    spdlog::info("{}", line);
  }
}

void ProgressLine::wipe() {
  if (shown_at_ != started_at_ && isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r\033[K");
  started_at_ = shown_at_;
}

}  // namespace formicary::cli
