// Decoding PNG, JPEG and BMP files.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace formicary {

inline constexpr std::array<std::string_view, 4> picture_extensions = {".png", ".jpg", ".jpeg",
                                                                       ".bmp"};

struct Pixel {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  int colour() const { return red << 16 | green << 8 | blue; }
};

/// Rows from the top, the way up that a picture viewer shows them.
struct MapImage {
  std::string name;
  int width = 0;
  int height = 0;
  bool is_lossy = false;
  std::vector<Pixel> pixels;
};

/// By its first bytes, as files are often renamed rather than converted.
bool is_picture(std::string_view content);

/// Throws InputError if it is damaged, too large or of another format.
MapImage decode_picture(std::string_view content, const std::string& name);

}  // namespace formicary
