// The look of the interface, and the widgets that panels share. Text from a server or a user is
// only ever drawn through these, never as a format string or a widget's name.
#pragma once

#include <imgui.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace formicary::viewer {

/// Loads the fonts, drawn at `pixels_per_point`, and sets colours and sizes for `scale`.
void set_style(float scale, float pixels_per_point);

/// A length in the interface, from its size at scale 1.
float points(float size);

/// A fixed panel that fits its content. `pivot` is the part of it that lies at `place`.
/// Like ImGui::Begin, it must be matched by ImGui::End.
void begin_panel(const char* name, ImVec2 place, ImVec2 pivot, float width = 0);

void text(std::string_view words);
void dim_text(std::string_view words);
void colour_chip(std::uint32_t rgb);
/// A dim label with a bright value at the right edge.
void labelled(std::string_view label, std::string_view value);
void right_aligned(std::string_view words);
void heading(const char* title);
/// For the item just drawn.
void tooltip(std::string_view words);
bool toggle_button(const char* label, bool is_on, ImVec2 size = {});

/// Such as "950", "12.4k" or "1.02M".
std::string scaled_count(double count);

struct SliderRange {
  double minimum = 0;
  double maximum = 1;
  const char* format = "%.3g";
  bool is_logarithmic = false;
};

/// A slider for a value that the server owns. While it is held, and for a moment after, it shows
/// the player's value. Returns true, with that in `value`, when it is let go.
bool server_slider(const char* id, double& value, const SliderRange& range);

}  // namespace formicary::viewer
