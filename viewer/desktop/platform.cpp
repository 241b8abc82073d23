#include "viewer/platform.hpp"

#include <imgui.h>
#include <pango/pangocairo.h>

#include <memory>

namespace formicary::viewer {
namespace {

template <typename Thing, typename Free>
std::unique_ptr<Thing, Free> owned(Thing* thing, Free free) {
  return {thing, free};
}

}  // namespace

SystemGlyph system_glyph(const std::string& letter, int side) {
  SystemGlyph glyph{.pixels = std::vector<std::uint8_t>(std::size_t{4} * side * side)};
  const auto surface = owned(cairo_image_surface_create_for_data(
                                 glyph.pixels.data(), CAIRO_FORMAT_ARGB32, side, side, 4 * side),
                             cairo_surface_destroy);
  const auto canvas = owned(cairo_create(surface.get()), cairo_destroy);
  const auto layout = owned(pango_cairo_create_layout(canvas.get()), g_object_unref);
  const auto font = owned(pango_font_description_from_string("sans"), pango_font_description_free);
  pango_font_description_set_absolute_size(font.get(), 0.8 * side * PANGO_SCALE);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_text(layout.get(), letter.c_str(), -1);
  pango_layout_get_pixel_size(layout.get(), &glyph.advance, nullptr);
  cairo_set_source_rgb(canvas.get(), 1, 1, 1);
  cairo_move_to(canvas.get(), 0, 0.8 * side);
  pango_cairo_show_layout_line(canvas.get(), pango_layout_get_line_readonly(layout.get(), 0));
  cairo_surface_flush(surface.get());
  // Cairo puts blue first, and multiplies the colours by the opacity.
  for (auto pixel = glyph.pixels.begin(); pixel != glyph.pixels.end(); pixel += 4) {
    std::swap(pixel[0], pixel[2]);
    for (int channel = 0; channel < 3; channel++)
      pixel[channel] =
          static_cast<std::uint8_t>(pixel[3] == 0 ? 255 : pixel[channel] * 255 / pixel[3]);
  }
  return glyph;
}

void offer_to_copy(const std::string& text, Vec /*corner*/, Vec /*far_corner*/, bool is_pressed) {
  if (is_pressed) ImGui::SetClipboardText(text.c_str());
}

}  // namespace formicary::viewer
