#include "host/pacer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

using namespace std::chrono_literals;

constexpr auto frame_period = std::chrono::microseconds(1s) / snapshots_per_second;
constexpr int ticks_per_frame = ticks_per_second / snapshots_per_second;
constexpr auto longest_delay_of_frame = 2 * frame_period;
constexpr auto longest_catching_up = 100ms;  // a world that is further behind slows down instead
constexpr int slow_seconds_to_say_so = 3;
constexpr float slow_share = 0.9F;

}  // namespace

Pacer::Pacer(bool is_paused, float speed, ReadClock now)
    : now_(std::move(now)), is_paused_(is_paused), speed_(speed) {}

void Pacer::control(PendingRequest& pending) {
  const v1::Control& control = pending.request.control();
  std::string fault;
  if (control.has_pause()) {
    is_paused_ = control.pause();
    steps_left_ = 0;
  } else if (control.has_step() && control.step() >= 1 &&
             control.step() + std::uint64_t{steps_left_} <= limits::steps_at_once) {
    is_paused_ = true;
    steps_left_ += control.step();
  } else if (control.has_step()) {
    fault = fmt::format("from 1 to {} steps can wait to be run", limits::steps_at_once);
  } else if (control.has_speed() && control.speed() >= limits::slowest_speed &&
             control.speed() <= limits::fastest_speed) {
    speed_ = control.speed();
    next_tick_ = std::min(next_tick_, now_() + std::chrono::microseconds(1s) / ticks_per_second);
  } else if (control.has_speed()) {
    fault =
        fmt::format("speed must be from {} to {}", limits::slowest_speed, limits::fastest_speed);
  } else {
    return;
  }
  pending.decide(fault.empty() ? v1::Outcome::STATUS_APPLIED : v1::Outcome::STATUS_INVALID, fault);
}

void Pacer::hold(Hold hold) {
  hold_ = hold;
  if (!is_running()) {
    last_tick_.reset();
    slow_seconds_ = 0;
  }
  if (hold == Hold::hindered) steps_left_ = 0;
}

bool Pacer::take_tick() {
  const Clock::time_point now = now_();
  if (now - rate_measured_at_ >= 1s) {
    const std::chrono::duration<float> elapsed = now - std::exchange(rate_measured_at_, now);
    rate_ = static_cast<float>(std::exchange(ticks_since_measured_, 0)) / elapsed.count();
    const bool is_slow =
        is_running() && rate_ < slow_share * std::min(speed_, 1.0F) * ticks_per_second;
    slow_seconds_ = is_slow ? std::min(slow_seconds_ + 1, slow_seconds_to_say_so) : 0;
  }
  if (steps_left_ > 0) {
    steps_left_--;
  } else if (is_running() && now >= next_tick_) {
    longest_gap_ = std::max(longest_gap_, now - std::exchange(last_tick_, now).value_or(now));
    const std::chrono::duration<double> period(1 / (double{speed_} * ticks_per_second));
    next_tick_ = std::max(next_tick_, now - longest_catching_up) +
                 std::chrono::duration_cast<Clock::duration>(period);
  } else {
    return false;
  }
  ticks_since_measured_++;
  ticks_since_frame_++;
  return true;
}

bool Pacer::take_frame() {
  const Clock::time_point now = now_();
  if (now < next_frame_) return false;
  // Frames take time from ticks, so those of an overloaded world slow down with it.
  if (is_overloaded() && next_tick_ <= now && ticks_since_frame_ < ticks_per_frame &&
      now < next_frame_ + longest_delay_of_frame)
    return false;
  // Waiting for a tick that is about to come keeps the same number of ticks between frames.
  const Clock::duration grace = frame_period / 8;
  is_frame_put_off_ = !is_frame_put_off_ && is_running() && next_tick_ > now &&
                      next_tick_ < now + grace && now < next_frame_ + grace;
  if (is_frame_put_off_) {
    next_frame_ = next_tick_;
    return false;
  }
  next_frame_ = std::max(next_frame_ + frame_period, now + frame_period / 2);
  ticks_since_frame_ = 0;
  return true;
}

Clock::time_point Pacer::next_due(bool is_watched) const {
  if (steps_left_ > 0) return now_();
  return std::min({is_running() ? next_tick_ : never, is_watched ? next_frame_ : never,
                   rate_ > 0 || ticks_since_measured_ > 0 ? rate_measured_at_ + 1s : never});
}

bool Pacer::is_overloaded() const { return slow_seconds_ == slow_seconds_to_say_so; }

v1::Pace Pacer::pace() const {
  v1::Pace pace;
  pace.set_paused(is_paused_ || hold_ > Hold::waiting);
  pace.set_speed(speed_);
  pace.set_ticks_per_second(rate_);
  return pace;
}

}  // namespace formicary
