// A slider for a value that the server owns.
#pragma once

#include "viewer/ui_context.hpp"

namespace formicary::viewer {

struct SliderRange {
  double minimum = 0;
  double maximum = 1;
  const char* format = "%.3g";
  bool is_whole = false;
  bool is_logarithmic = false;
};

/// While it is held, and for a moment after, it shows the player's value. A Ctrl-click turns it
/// into a box for typing. Returns true, with the new `value`, when it is let go or a number in the
/// range is entered.
bool server_slider(const UiContext& ui, const char* id, double& value, const SliderRange& range);

}  // namespace formicary::viewer
