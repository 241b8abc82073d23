// What is wrong with the way that the viewer has laid a frame out.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace formicary::test {

/// Panels or words that overlap, text that is cut off, and controls that are under `least_side`
/// window units either way.
std::vector<std::string> layout_faults(const std::function<void()>& draw_a_frame, float least_side);

}  // namespace formicary::test
