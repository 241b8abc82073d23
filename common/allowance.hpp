// A limit on a rate: an amount that refills steadily, up to a most.
#pragma once

#include <algorithm>
#include <chrono>

namespace formicary {

struct Rate {
  double per_second = 0;
  double at_once = 0;
};

class Allowance {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Allowance(Rate rate) : rate_(rate), left_(rate.at_once) {}

  double left() {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> elapsed = now - counted_at_;
    counted_at_ = now;
    return left_ = std::min(rate_.at_once, left_ + elapsed.count() * rate_.per_second);
  }

  /// May overdraw it.
  void spend(double amount) { left_ = left() - amount; }
  /// Spends the amount if it is there.
  bool take(double amount) {
    if (left() < amount) return false;
    left_ -= amount;
    return true;
  }

  /// How long until so much is left.
  Clock::duration time_until(double amount) {
    const std::chrono::duration<double> wait(std::max(0.0, amount - left()) / rate_.per_second);
    return std::chrono::ceil<Clock::duration>(wait);
  }

 private:
  Rate rate_;
  double left_;
  Clock::time_point counted_at_ = Clock::now();
};

}  // namespace formicary
