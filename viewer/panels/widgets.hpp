// The widgets that panels share. Text from a server or a user is only ever drawn through these,
// never as a format string or a widget's name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/labels.hpp"
#include "viewer/panels/style.hpp"

namespace formicary::viewer {

inline Vec vec_of(ImVec2 point) { return {point.x, point.y}; }
inline ImVec2 im_vec(Vec point) { return {point.x, point.y}; }

/// Says when to ask the server again: at once, and then at an interval.
class PollTimer {
 public:
  bool is_due(double interval_seconds);

 private:
  double next_seconds_ = 0;  // on ImGui's clock
};

/// These wrap in any panel but a bar.
void text(std::string_view words);
void dim_text(std::string_view words);
/// On one line, and cut short if it would not leave `reserved` window units of that line.
void name_text(std::string_view name, float reserved = 0, bool is_dim = false);
/// Large, and only in ASCII.
void title(std::string_view words);
float width_of(std::string_view words);
/// Ending in an ellipsis, if it is wider.
std::string shortened(std::string_view name, float width);
/// In the shape of a colony's emblem, if one is given.
void colour_chip(std::uint32_t rgb, int colony = 0);
/// A bar across the panel, filled to a share.
void meter(float share, std::uint32_t rgb);
/// A dim label with a bright value at the right edge.
void labelled(std::string_view label, std::string_view value);
/// On the same line, if there is room.
void right_aligned(std::string_view words);
/// A colony's chip and name, with words at the right edge.
void colony_line(std::uint32_t rgb, int colony, std::string_view name, std::string_view words);
void heading(std::string_view words);
/// For the item just drawn.
void tooltip(std::string_view words);

bool toggle_button(const char* label, bool is_on, ImVec2 size = {});
bool icon_button(const char* icon, std::string_view help, bool is_on = false);
float icon_button_width();
/// The one that the player is expected to press.
bool main_button(const std::string& label);
bool wide_button(const std::string& label);
void copy_button(const std::string& words);

/// Puts buttons side by side, and starts a new line when one would not fit.
struct ButtonRow {
  bool wraps = true;      // which it must not in a bar
  float right = FLT_MAX;  // of the last item

  bool button(const std::string& label, bool is_on = false);
  /// For some other item.
  void make_room(float width);
};

/// A row of buttons that choose among names by their index. Returns whether that has changed.
bool choose_among(const std::vector<std::string>& names, int& chosen);
/// Makes the next line of the panel one that can be clicked, but for `reserved` at its end.
bool row_button(int id, bool is_chosen = false, float reserved = 0);
/// A row that can be clicked, with a name over some dim words.
bool list_row(int id, bool is_chosen, std::string_view name, std::string_view details);
/// Whether the last click was not the first of a double click, and so should do nothing more.
bool is_a_repeated_click();
/// Sends typing to the text box that follows.
void focus_next_box();
/// Returns true at Enter.
bool text_box(const char* id, const char* hint, std::string& words, std::size_t most_bytes);

/// Colonies differ by shape as well as by colour.
void draw_emblem(ImDrawList& list, ImVec2 middle, float radius, int colony, ImU32 colour);

/// With the key in brackets, for those who have a keyboard.
std::string with_key(const std::string& words, const char* key);
/// With taps for clicks, for those who have fingers.
std::string for_the_hand(std::string words);
/// Such as "4:05" or "1:04:05".
std::string clock_text(std::uint64_t ticks);
/// Such as "950", "12.4k" or "1.02M".
std::string scaled_count(double count);

}  // namespace formicary::viewer
