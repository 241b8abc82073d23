#include "store/clock_steps.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace formicary::test {
namespace {

using testing::ElementsAre;

/// Ten seconds of play apart.
std::vector<std::int64_t> undone(const std::vector<std::int64_t>& times_ms, std::int64_t now_ms) {
  ClockSteps clock(now_ms);
  std::vector<std::int64_t> result(times_ms.size());
  for (std::size_t index = result.size(); index-- > 0;)
    result[index] = clock.corrected(300 * index, times_ms[index]);
  return result;
}

TEST(ClockSteps, TimesBeforeAStepBackAreMovedBackWithIt) {
  EXPECT_THAT(undone({3'610'000, 3'620'000, 30'000, 40'000}, 45'000),
              ElementsAre(10'000, 20'000, 30'000, 40'000));
  EXPECT_THAT(undone({3'610'000, 3'620'000}, 22'000), ElementsAre(12'000, 22'000));
}

TEST(ClockSteps, PausesAndSlightDisorderMoveNothingElse) {
  EXPECT_THAT(undone({10'000, 900'020, 900'000, 910'000}, 999'000),
              ElementsAre(10'000, 900'000, 900'000, 910'000));
}

}  // namespace
}  // namespace formicary::test
