// Sliders for values that the server owns.
#pragma once

#include "viewer/session.hpp"

namespace formicary::viewer {

struct SliderRange {
  double minimum = 0;
  double maximum = 1;
  int decimals = 0;
  std::string unit;  // follows the number
  bool is_whole = false;
  double knee = 0;            // values well above this are squeezed, by their logarithm; 0 for none
  std::string summary;        // in place of the number, while the slider is not held
  bool has_a_pencil = false;  // a button that does as a Ctrl-click does
};

/// One of these serves all the sliders of a panel, as only one slider is set at a time.
class ServerSliders {
 public:
  /// While a slider is held, and for a moment after, it shows the player's value. A Ctrl-click
  /// turns it into a box for typing. Returns true, with the new `value`, when it is let go or a
  /// number in the range is entered.
  bool draw(Session& session, const char* id, double& value, const SliderRange& range);

 private:
  enum class Mode : std::uint8_t { dragging, about_to_type, typing };

  bool typed_value(Session& session, double& value, const SliderRange& range);
  bool dragged_value(unsigned id, double& value, const SliderRange& range);

  struct InUse {
    unsigned id = 0;  // ImGui's; 0 for none
    Mode mode = Mode::dragging;
    double value = 0;
    double shown_until = 0;  // on ImGui's clock
    std::string typed;
  } used_;
};

}  // namespace formicary::viewer
