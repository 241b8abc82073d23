// What the interface borrows from the desktop or the browser. Each has its own source for this.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "viewer/vec.hpp"

namespace formicary::viewer {

/// One letter in the system's own fonts, in white unless it has colours, on a square of so many
/// pixels whose baseline is four fifths of the way down.
struct SystemGlyph {
  int advance = 0;                   // pixels
  std::vector<std::uint8_t> pixels;  // red, green, blue and opacity
};
SystemGlyph system_glyph(const std::string& letter, int side);

/// In every frame that has a button which copies the text, since some browsers allow copying only
/// during the click itself.
void offer_to_copy(const std::string& text, Vec corner, Vec far_corner, bool is_pressed);

}  // namespace formicary::viewer
