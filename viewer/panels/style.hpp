// The sizes and colours of the interface, on a large screen and on a small one.
#pragma once

#include <imgui.h>

#include <cstdint>

#include "viewer/fonts.hpp"

namespace formicary::viewer {

constexpr std::uint32_t warning_red = 0xff5a48;
constexpr std::uint32_t good_green = 0x7fd36b;
constexpr std::uint32_t amber = 0xffad38;

constexpr float double_click_seconds = 0.5F;

struct Style {
  float scale = 1;
  float pixels_per_point = 1;
  bool is_compact = false;

  bool operator==(const Style&) const = default;
};

/// As near the wanted scale as leaves room for every control in a window of that size.
Style style_for(Vec window, float scale, float pixels_per_point);
/// Also loads the fonts.
void set_style(const Style& style, Fonts& fonts);

/// Whether the screen is small or worked by fingers. Panels are then bars and sheets, and every
/// control is large enough for a thumb.
bool is_compact();
bool has_fingers();

/// A length in the interface, from its size at scale 1.
float points(float size);
ImU32 colour_of(std::uint32_t rgb, float opacity = 1);

}  // namespace formicary::viewer
