#include "viewer/platform.hpp"

#include "viewer/web/browser.hpp"

namespace formicary::viewer {

SystemGlyph system_glyph(const std::string& letter, int side) {
  SystemGlyph glyph{.pixels = std::vector<std::uint8_t>(std::size_t{4} * side * side)};
  glyph.advance = browser_draw_letter(letter.c_str(), side, glyph.pixels.data());
  return glyph;
}

void offer_to_copy(const std::string& text, Vec corner, Vec far_corner, bool /*is_pressed*/) {
  browser_offer_to_copy(text.c_str(), corner.x, corner.y, far_corner.x, far_corner.y);
}

}  // namespace formicary::viewer
