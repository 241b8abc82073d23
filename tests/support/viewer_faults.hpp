// What is wrong with the way that the viewer has laid a frame out.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/local_viewer.hpp"

namespace formicary::test {

/// Panels or words that overlap, text that is cut off, and controls that are under `least_side`
/// window units either way.
std::vector<std::string> layout_faults(const std::function<void()>& draw_a_frame, float least_side);

/// Waits for the words, and expects no faults. With FORMICARY_SCREENSHOTS set to a folder, it also
/// saves the window there.
void check_layout(LocalViewer& viewer, const std::string& scene, const std::u16string& words,
                  bool is_a_phone);

}  // namespace formicary::test
