// The clock by which a world is paced and its players are timed.
#pragma once

#include <chrono>
#include <functional>

namespace formicary {

using Clock = std::chrono::steady_clock;
constexpr Clock::time_point never = Clock::time_point::max();

/// `Clock::now`, except in a test that sets the time.
using ReadClock = std::function<Clock::time_point()>;

}  // namespace formicary
