// The interface's letters: our own fonts, and the system's for whatever those lack.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "viewer/platform.hpp"

namespace formicary::viewer {

/// ImGui's letters have 16 bits, so each one above that, such as an emoji, is given a stand-in
/// from a range of rare letters, which get stand-ins in their turn.
class Fonts {
 public:
  /// Those of the window that is open.
  static Fonts& current();

  /// Fills ImGui's atlas, with text and titles so many pixels high.
  void load(float text_pixels, float title_pixels);
  /// Whether letters have been asked for since.
  bool is_stale() const { return is_stale_; }

  /// Any text from a user or a server must pass through this on its way to ImGui.
  std::string drawable(std::string_view text);
  /// The way back.
  std::string original(std::string_view text) const;

 private:
  struct Borrowed {
    char32_t stand_in = 0;  // or the letter itself
    SystemGlyph glyph;
  };

  std::map<char32_t, Borrowed> borrowed_;
  std::u32string stood_in_for_;
  bool is_stale_ = false;
};

}  // namespace formicary::viewer
