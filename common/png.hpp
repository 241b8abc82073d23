// Writing pictures.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace formicary {

/// Rows from the top, three bytes a pixel.
struct RgbImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> pixels;
};

std::string encode_png(const RgbImage& image);

}  // namespace formicary
