// A clock that moves only when a test moves it.
#pragma once

#include "host/clock.hpp"

namespace formicary::test {

struct TestClock {
  Clock::time_point now{std::chrono::hours(1)};

  ReadClock reader() const {
    return [this] { return now; };
  }
};

}  // namespace formicary::test
