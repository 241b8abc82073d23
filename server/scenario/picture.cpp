#include "scenario/picture.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary {
namespace {

constexpr std::string_view png_start = "\x89PNG";
constexpr std::string_view jpeg_start = "\xff\xd8\xff";
constexpr std::string_view bmp_start = "BM";
constexpr int upright = 1;  // as an Exif orientation

std::string_view from(std::string_view bytes, std::size_t offset) {
  return bytes.substr(std::min(offset, bytes.size()));
}

/// Of the bytes that there are.
std::size_t number_at(std::string_view bytes, std::size_t offset, std::size_t size,
                      bool is_big_endian = true) {
  std::string digits(from(bytes, offset).substr(0, size));
  if (!is_big_endian) std::ranges::reverse(digits);
  std::size_t value = 0;
  for (const unsigned char digit : digits) value = value << 8U | digit;
  return value;
}

/// Where each segment of a JPEG file begins, up to and including its first scan.
std::vector<std::size_t> jpeg_segments(std::string_view content) {
  constexpr std::size_t start_of_scan = 0xffda;
  std::vector<std::size_t> starts = {2};
  while (starts.back() < content.size() && number_at(content, starts.back(), 2) != start_of_scan)
    starts.push_back(starts.back() + 2 + number_at(content, starts.back() + 2, 2));
  return starts;
}

/// The Exif block of a JPEG or PNG file; empty if there is none.
std::string_view exif_of(std::string_view content) {
  if (content.starts_with(jpeg_start)) {
    constexpr std::string_view label("Exif\0\0", 6);
    for (const std::size_t at : jpeg_segments(content)) {
      if (from(content, at + 4).starts_with(label)) return from(content, at + 4 + label.size());
    }
  } else if (content.starts_with(png_start)) {
    for (std::size_t at = 8; at < content.size(); at += 12 + number_at(content, at, 4)) {
      if (from(content, at + 4).starts_with("eXIf")) return from(content, at + 8);
    }
  }
  return {};
}

/// From 1 to 8. Cameras and photo viewers turn a picture by this tag alone, and stb ignores it.
int orientation_in(std::string_view exif) {
  constexpr std::size_t orientation_tag = 0x112;
  constexpr std::size_t entry_bytes = 12;
  const auto number = [&](std::size_t offset, std::size_t size) {
    return number_at(exif, offset, size, exif.starts_with("MM"));
  };
  const std::size_t table = number(4, 4);
  for (std::size_t entry = 0; entry < number(table, 2); entry++) {
    const std::size_t at = table + 2 + entry * entry_bytes;
    const auto value = static_cast<int>(number(at + 8, 2));
    if (number(at, 2) == orientation_tag && value >= 1 && value <= 8) return value;
  }
  return upright;
}

void copy_upright(const Pixel* stored, int width, int height, int orientation, MapImage& picture) {
  const bool is_transposed = orientation >= 5;
  const bool flips_x = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flips_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  picture.width = is_transposed ? height : width;
  picture.height = is_transposed ? width : height;
  picture.pixels.reserve(static_cast<std::size_t>(width) * height);
  for (int y = 0; y < picture.height; y++) {
    for (int x = 0; x < picture.width; x++) {
      const int column = is_transposed ? y : x;
      const int row = is_transposed ? x : y;
      picture.pixels.push_back(stored[std::ptrdiff_t{flips_y ? height - 1 - row : row} * width +
                                      (flips_x ? width - 1 - column : column)]);
    }
  }
}

void check_size(std::string_view content, const std::string& name) {
  int width = 0;
  int height = 0;
  stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(content.data()),
                        static_cast<int>(content.size()), &width, &height, nullptr);
  std::int64_t across = width;
  std::int64_t down = std::abs(std::int64_t{height});  // negative in a BMP stored from the top
  // The decoder calls a huge PNG damaged.
  if (content.starts_with(png_start) && from(content, 12).starts_with("IHDR")) {
    across = static_cast<std::int64_t>(number_at(content, 16, 4));
    down = static_cast<std::int64_t>(number_at(content, 20, 4));
  }
  if (std::max(across, down) > limits::largest_world_cells) {
    throw InputError(fmt::format("{}: {} x {} pixels is more than the limit of {} each way", name,
                                 across, down, limits::largest_world_cells));
  }
}

/// Newer decoders would fill in the missing rows with grey. A thumbnail has an end of its own.
bool is_cut_short_jpeg(std::string_view content) {
  const std::size_t scan = jpeg_segments(content).back();
  return scan < content.size() && content.find("\xff\xd9", scan) == std::string_view::npos;
}

/// The decoder would fill in the missing rows with black.
bool is_cut_short_bmp(std::string_view content, int width, int height) {
  constexpr std::size_t oldest_header_bytes = 12;
  const auto number = [&](std::size_t offset, std::size_t size) {
    return number_at(content, offset, size, false);
  };
  const std::size_t pixel_bits = number(number(14, 4) == oldest_header_bytes ? 24 : 28, 2);
  return content.size() < number(10, 4) + (width * pixel_bits + 31) / 32 * 4 * height;
}

}  // namespace

bool is_picture(std::string_view content) {
  return content.starts_with(png_start) || content.starts_with(jpeg_start) ||
         content.starts_with(bmp_start);
}

MapImage decode_picture(std::string_view content, const std::string& name) {
  if (!is_picture(content))
    throw InputError(name + ": not a PNG, JPEG or BMP picture; save it as one of those");
  check_size(content, name);
  MapImage picture{.name = name, .is_lossy = content.starts_with(jpeg_start)};
  const bool is_bmp = content.starts_with(bmp_start);
  const char* format = is_bmp ? "BMP" : picture.is_lossy ? "JPEG" : "PNG";
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> stored(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(content.data()),
                            static_cast<int>(content.size()), &width, &height, nullptr,
                            sizeof(Pixel)),
      stbi_image_free);
  if (!stored || width < 1 || height < 1 || (is_bmp && is_cut_short_bmp(content, width, height)) ||
      (picture.is_lossy && is_cut_short_jpeg(content))) {
    const char* cause = stored ? "cut short" : stbi_failure_reason();
    throw InputError(fmt::format("{}: damaged {} picture, or of a rare kind ({}); save it again",
                                 name, format, cause == nullptr ? "unreadable" : cause));
  }
  copy_upright(reinterpret_cast<const Pixel*>(stored.get()), width, height,
               orientation_in(exif_of(content)), picture);
  return picture;
}

}  // namespace formicary
