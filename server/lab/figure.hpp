// A drawing on white, made of lines, areas, dots and text, which can be written as SVG or PNG.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/png.hpp"

namespace formicary {

/// In points from the top left. Each list is drawn over those before it.
struct Figure {
  struct Point {
    double x = 0;
    double y = 0;
  };
  struct Area {
    std::vector<Point> outline;
    std::uint32_t colour = 0;
    double opacity = 1;
  };
  struct Line {
    std::vector<Point> points;
    std::uint32_t colour = 0;
    double width = 1;
  };
  struct Dot {
    Point centre;
    std::uint32_t colour = 0;
    double radius = 1;
  };
  enum class Anchor : std::uint8_t { start, middle, end };
  struct Text {
    Point place;  // on its base line
    Anchor anchor = Anchor::start;
    std::string words;
    double size = 1;
    std::uint32_t colour = 0;
  };

  double width = 0;
  double height = 0;
  std::vector<Area> areas;
  std::vector<Line> lines;
  std::vector<Dot> dots;
  std::vector<Text> texts;
};

std::string as_svg(const Figure& figure);
/// With two pixels for each point. The font has Latin, Greek and Cyrillic letters.
RgbImage as_image(const Figure& figure);

}  // namespace formicary
