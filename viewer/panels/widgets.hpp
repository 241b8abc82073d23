// The look of the interface, and the widgets that panels share. Text from a server or a user is
// only ever drawn through these, never as a format string or a widget's name.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "viewer/vec.hpp"

namespace formicary::viewer {

constexpr std::uint32_t warning_red = 0xff5a48;
constexpr std::uint32_t good_green = 0x7fd36b;
constexpr std::uint32_t amber = 0xffad38;

constexpr float card_width = 440;
constexpr float double_click_seconds = 0.5F;

inline Vec vec_of(ImVec2 point) { return {point.x, point.y}; }

/// Says when to ask the server again: at once, and then at an interval.
class PollTimer {
 public:
  bool is_due(double interval_seconds);

 private:
  double next_seconds_ = 0;  // on ImGui's clock
};

/// Loads the fonts, drawn at `pixels_per_point`, and sets colours and sizes for `scale`.
void set_style(float scale, float pixels_per_point);

/// A length in the interface, from its size at scale 1.
float points(float size);

/// A fixed panel that fits its content. `pivot` is the part of it that lies at `place`.
/// Like ImGui::Begin, it must be matched by ImGui::End.
void begin_panel(const char* name, ImVec2 place, ImVec2 pivot, float width = 0, float tallest = 0);
/// A panel in the middle of the screen, with its width at scale 1.
void begin_card(const char* name, float width = card_width);

void text(std::string_view words);
void dim_text(std::string_view words);
void wrapped_text(std::string_view words, bool is_dim = false);
/// Large, and only in ASCII.
void title(std::string_view words);
/// In the shape of a colony's emblem, if one is given.
void colour_chip(std::uint32_t rgb, int colony = 0);
/// A bar across the panel, filled to a share.
void meter(float share, std::uint32_t rgb);
/// A dim label with a bright value at the right edge.
void labelled(std::string_view label, std::string_view value);
void right_aligned(std::string_view words);
void heading(std::string_view words);
/// For the item just drawn.
void tooltip(std::string_view words);
bool toggle_button(const char* label, bool is_on, ImVec2 size = {});
/// A row of buttons that choose a page by its index. Returns whether the page has changed.
bool page_buttons(std::span<const char* const> names, int& page);
/// The one that the player is expected to press.
bool main_button(const char* label);
/// Whether the last click was not the first of a double click, and so should do nothing more.
bool is_a_repeated_click();
/// Makes the next line of the panel one that can be clicked.
bool row_button(int id, bool is_chosen = false);
/// Sends typing to the text box that follows.
void focus_next_box();
/// Returns true at Enter.
bool text_box(const char* id, const char* hint, std::string& words, std::size_t most_bytes);

ImU32 colour_of(std::uint32_t rgb, float opacity = 1);
/// Colonies differ by shape as well as by colour.
void draw_emblem(ImDrawList& list, ImVec2 middle, float radius, int colony, ImU32 colour);

/// With a capital.
std::string as_sentence(std::string words);
/// Such as "4:05" or "1:04:05".
std::string clock_text(std::uint64_t ticks);
/// Such as "950", "12.4k" or "1.02M".
std::string scaled_count(double count);

}  // namespace formicary::viewer
