#include "cli/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace formicary::cli {

void ProgressLine::update(std::uint64_t tick, std::uint64_t last_tick,
                          const std::function<std::string()>& detail) {
  const Clock::time_point now = Clock::now();
  if (!first_tick_) {
    first_tick_ = tick;
    started_at_ = shown_at_ = now;
  }
  if (now - shown_at_ < std::chrono::milliseconds(250) || tick == *first_tick_) return;
  shown_at_ = now;
  if (isatty(STDERR_FILENO) == 0) return;
  const double rate = static_cast<double>(tick - *first_tick_) /
                      std::chrono::duration<double>(now - started_at_).count();
  fmt::print(stderr, "\rtick {} of {}, {}{:.0f} ticks/s, {:.0f} s left\033[K", tick, last_tick,
             detail ? detail() + ", " : "", rate, static_cast<double>(last_tick - tick) / rate);
}

void ProgressLine::wipe() {
  if (shown_at_ != started_at_ && isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r\033[K");
  started_at_ = shown_at_;
}

}  // namespace formicary::cli
