// Property tests with a fixed seed.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace formicary::test {

template <typename Property>
void expect_for_all(Property&& property, int cases = 100) {
  rc::detail::TestParams parameters;
  parameters.seed = 2687;
  parameters.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(std::forward<Property>(property),
                                                rc::detail::TestMetadata(), parameters);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

/// From `first` to `last`, over the whole range from the first case on.
inline int any_from(int first, int last) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(first, last + 1));
}

}  // namespace formicary::test
