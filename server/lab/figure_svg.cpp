#include <fmt/format.h>

#include <array>

#include "common/text.hpp"
#include "lab/figure.hpp"

namespace formicary {
namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char sign : valid_text(text))
    safe += sign == '<' || sign == '>' || sign == '&' ? fmt::format("&#{};", int{sign})
                                                      : std::string(1, sign);
  return safe;
}

std::string listed(const std::vector<Figure::Point>& points) {
  std::string text;
  for (const auto& [x, y] : points) text += fmt::format("{:.1f},{:.1f} ", x, y);
  return text;
}

}  // namespace

std::string as_svg(const Figure& figure) {
  constexpr std::array anchors = {"start", "middle", "end"};
  std::vector<std::string> tags = {
      fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                  R"(viewBox="0 0 {0} {1}" font-family="Inter, sans-serif">)",
                  figure.width, figure.height),
      R"(<rect width="100%" height="100%" fill="#fff"/>)"};
  for (const auto& [outline, colour, opacity] : figure.areas)
    tags.push_back(fmt::format(R"(<polygon points="{}" fill="#{:06x}" fill-opacity="{}"/>)",
                               listed(outline), colour, opacity));
  for (const auto& [points, colour, width] : figure.lines)
    tags.push_back(
        fmt::format(R"(<polyline points="{}" fill="none" stroke="#{:06x}" stroke-width="{}"/>)",
                    listed(points), colour, width));
  for (const auto& [centre, colour, radius] : figure.dots)
    tags.push_back(fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="#{:06x}"/>)",
                               centre.x, centre.y, radius, colour));
  for (const auto& [place, anchor, words, size, colour] : figure.texts)
    tags.push_back(fmt::format(
        R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" font-size="{:.1f}" fill="#{:06x}">{}</text>)",
        place.x, place.y, anchors.at(static_cast<std::size_t>(anchor)), size, colour,
        escaped(words)));
  return joined(tags, "\n") + "\n</svg>\n";
}

}  // namespace formicary
