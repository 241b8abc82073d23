#include <stb_truetype.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>
#include <numbers>
#include <span>

#include "common/embedded.hpp"
#include "lab/figure.hpp"

namespace formicary {

std::span<const EmbeddedFile> figure_font_files();

namespace {

using Outline = std::vector<Figure::Point>;

constexpr double pixels_per_point = 2;
constexpr double steps_per_point = 16;  // stb holds a place in a short
constexpr int corners_of_a_dot = 20;

/// Puts the ink of a shape or a letter on the picture.
void blend(RgbImage& image, int left, int top, const stbtt__bitmap& ink, std::uint32_t colour,
           double opacity = 1) {
  for (int y = std::max(0, top); y < std::min(image.height, top + ink.h); y++) {
    for (int x = std::max(0, left); x < std::min(image.width, left + ink.w); x++) {
      const double cover = opacity * ink.pixels[(y - top) * ink.stride + x - left] / 255;
      std::uint8_t* pixel = &image.pixels[3 * (static_cast<std::size_t>(y) * image.width + x)];
      for (int channel = 0; channel < 3 && cover > 0; channel++)
        pixel[channel] = static_cast<std::uint8_t>(
            std::lerp(pixel[channel], colour >> (16 - 8 * channel) & 255U, cover));
    }
  }
}

void fill(RgbImage& image, const std::vector<Outline>& outlines, std::uint32_t colour,
          double opacity = 1) {
  std::vector<stbtt_vertex> vertices;
  for (const Outline& outline : outlines) {
    for (const Figure::Point& point : outline) {
      stbtt_vertex& vertex = vertices.emplace_back();
      vertex.x = static_cast<short>(std::lround(point.x * steps_per_point));
      vertex.y = static_cast<short>(std::lround(point.y * steps_per_point));
      vertex.type = &point == outline.data() ? STBTT_vmove : STBTT_vline;
    }
  }
  if (vertices.empty()) return;
  constexpr auto scale = static_cast<float>(pixels_per_point / steps_per_point);
  const auto pixel_of = [](short steps) { return static_cast<int>(steps * double{scale}); };
  const auto [leftmost, rightmost] = std::ranges::minmax(vertices, {}, &stbtt_vertex::x);
  const auto [highest, lowest] = std::ranges::minmax(vertices, {}, &stbtt_vertex::y);
  const int left = pixel_of(leftmost.x) - 1;
  const int top = pixel_of(highest.y) - 1;
  const int width = pixel_of(rightmost.x) + 2 - left;
  const int height = pixel_of(lowest.y) + 2 - top;
  std::vector<unsigned char> cover(static_cast<std::size_t>(width) * height);
  stbtt__bitmap ink{width, height, width, cover.data()};
  stbtt_Rasterize(&ink, 1, vertices.data(), static_cast<int>(vertices.size()), scale, scale, 0, 0,
                  left, top, 0, nullptr);
  blend(image, left, top, ink, colour, opacity);
}

/// A rectangle for each part of it.
std::vector<Outline> outlines_of(const Figure::Line& line) {
  std::vector<Outline> outlines;
  for (std::size_t index = 1; index < line.points.size(); index++) {
    const auto [from, to] = std::pair(line.points[index - 1], line.points[index]);
    const double angle = std::atan2(to.y - from.y, to.x - from.x);
    const double x = -std::sin(angle) * line.width / 2;
    const double y = std::cos(angle) * line.width / 2;
    outlines.push_back({{from.x + x, from.y + y},
                        {to.x + x, to.y + y},
                        {to.x - x, to.y - y},
                        {from.x - x, from.y - y}});
  }
  return outlines;
}

Outline outline_of(const Figure::Dot& dot) {
  Outline outline;
  for (int corner = 0; corner < corners_of_a_dot; corner++) {
    const double angle = 2 * std::numbers::pi * corner / corners_of_a_dot;
    outline.push_back(
        {dot.centre.x + dot.radius * std::cos(angle), dot.centre.y + dot.radius * std::sin(angle)});
  }
  return outline;
}

void write(RgbImage& image, const stbtt_fontinfo& font, const Figure::Text& text) {
  const float scale =
      stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(text.size * pixels_per_point));
  const auto advance_of = [&](char32_t letter) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, static_cast<int>(letter), &advance, nullptr);
    return advance * double{scale};
  };
  const std::u32string letters = boost::locale::conv::utf_to_utf<char32_t>(text.words);
  double x = text.place.x * pixels_per_point;
  for (const char32_t letter : letters) x -= advance_of(letter) * static_cast<int>(text.anchor) / 2;
  for (const char32_t letter : letters) {
    stbtt__bitmap ink{};
    int left = 0;
    int top = 0;
    ink.pixels =
        stbtt_GetCodepointBitmapSubpixel(&font, scale, scale, static_cast<float>(x - std::floor(x)),
                                         0, static_cast<int>(letter), &ink.w, &ink.h, &left, &top);
    ink.stride = ink.w;
    blend(image, static_cast<int>(std::floor(x)) + left,
          static_cast<int>(text.place.y * pixels_per_point) + top, ink, text.colour);
    stbtt_FreeBitmap(ink.pixels, nullptr);
    x += advance_of(letter);
  }
}

}  // namespace

RgbImage as_image(const Figure& figure) {
  RgbImage image{static_cast<int>(figure.width * pixels_per_point),
                 static_cast<int>(figure.height * pixels_per_point)};
  image.pixels.assign(std::size_t{3} * image.width * image.height, 255);
  for (const Figure::Area& area : figure.areas)
    fill(image, {area.outline}, area.colour, area.opacity);
  for (const Figure::Line& line : figure.lines) fill(image, outlines_of(line), line.colour);
  for (const Figure::Dot& dot : figure.dots) fill(image, {outline_of(dot)}, dot.colour);
  stbtt_fontinfo font{};
  stbtt_InitFont(&font,
                 reinterpret_cast<const unsigned char*>(figure_font_files()[0].content.data()), 0);
  for (const Figure::Text& text : figure.texts) write(image, font, text);
  return image;
}

}  // namespace formicary
