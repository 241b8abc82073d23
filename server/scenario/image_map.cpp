#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "kernels/base/layout.h"
#include "scenario/map_file.hpp"

namespace formicary {
namespace {

constexpr int bright = 100;     // a channel above this counts
constexpr int pile_pixels = 8;  // food is gathered into one pile for each square of this side

struct Pixel {
  std::uint8_t red, green, blue, alpha;

  bool is_opaque() const { return alpha >= 128; }
  bool is_wall() const { return is_opaque() && red > bright; }
  bool is_food() const { return is_opaque() && red <= bright && green > bright; }
  bool is_nest() const { return is_opaque() && red <= bright && green <= bright && blue > bright; }
  int colour() const { return red << 16 | green << 8 | blue; }
};

struct Image {
  std::string name;
  int width = 0;
  int height = 0;
  std::unique_ptr<Pixel, decltype(&stbi_image_free)> pixels{nullptr, stbi_image_free};

  Pixel& at(int x, int y) const { return pixels.get()[static_cast<std::size_t>(y) * width + x]; }
  std::string origin(int x, int y) const { return fmt::format("{}: pixel {}, {}", name, x, y); }
};

Image decode(std::string_view png, const std::string& name) {
  if (!png.starts_with("\x89PNG")) throw InputError(name + ": not a PNG image");
  Image image{name};
  const auto* bytes = reinterpret_cast<const stbi_uc*>(png.data());
  const auto size = static_cast<int>(png.size());
  // Read here, because the decoder calls a huge image damaged.
  const auto dimension = [&](std::size_t offset) {
    std::uint32_t value = 0;
    for (std::size_t index = offset; index < std::min(offset + 4, png.size()); index++)
      value = value << 8U | bytes[index];
    return value;
  };
  if (png.substr(std::min<std::size_t>(12, png.size())).starts_with("IHDR") &&
      std::max(dimension(16), dimension(20)) > limits::largest_world_cells) {
    throw InputError(fmt::format("{}: {} x {} pixels is more than the limit of {} each way", name,
                                 dimension(16), dimension(20), limits::largest_world_cells));
  }
  image.pixels.reset(reinterpret_cast<Pixel*>(
      stbi_load_from_memory(bytes, size, &image.width, &image.height, nullptr, sizeof(Pixel))));
  if (!image.pixels)
    throw InputError(fmt::format("{}: damaged PNG image ({})", name, stbi_failure_reason()));
  return image;
}

/// Takes out the blob of nest pixels at x, y. Its commonest colour says whose it is.
void take_nest(const Image& image, int x, int y, MapFile& map) {
  std::map<int, int> colours;
  NestPlan nest{image.origin(x, y)};
  int count = 0;
  for (std::vector<TilePlace> pending = {{x, y}}; !pending.empty();) {
    const auto [at_x, at_y] = pending.back();
    pending.pop_back();
    if (at_x < 0 || at_y < 0 || at_x == image.width || at_y == image.height ||
        !image.at(at_x, at_y).is_nest())
      continue;
    colours[image.at(at_x, at_y).colour()]++;
    image.at(at_x, at_y) = {};
    nest.x += at_x + 0.5;
    nest.y += at_y + 0.5;
    count++;
    pending.insert(pending.end(),
                   {{at_x - 1, at_y}, {at_x + 1, at_y}, {at_x, at_y - 1}, {at_x, at_y + 1}});
  }
  nest.x /= count;
  nest.y /= count;
  const auto commonest =
      std::ranges::max_element(colours, {}, [](const auto& entry) { return entry.second; });
  map.nests[commonest->first].push_back(nest);
}

/// One pile for the food in a square, on the food pixel nearest the square's middle.
void take_pile(const Image& image, int left, int top, MapFile& map) {
  PilePlan pile;
  int count = 0;
  int nearest = 0;
  for (int y = top; y < std::min(top + pile_pixels, image.height); y++) {
    for (int x = left; x < std::min(left + pile_pixels, image.width); x++) {
      if (!image.at(x, y).is_food()) continue;
      const int distance =
          std::abs(x - left - pile_pixels / 2) + std::abs(y - top - pile_pixels / 2);
      if (count++ == 0 || distance < nearest) {
        nearest = distance;
        pile.x = x + 0.5;
        pile.y = y + 0.5;
      }
      pile.energy += image.at(x, y).green - bright;
    }
  }
  if (count == 0) return;
  pile.origin = image.origin(left, top);
  pile.radius = std::sqrt(count) / 2;
  map.piles.push_back(pile);
}

}  // namespace

MapFile parse_image_map(std::string_view png, const std::string& name) {
  const Image image = decode(png, name);
  MapFile map{.grid = {image.width, image.height}};
  map.grid.ground.reserve(static_cast<std::size_t>(image.width) * image.height);
  for (int y = 0; y < image.height; y++) {
    for (int x = 0; x < image.width; x++) {
      if (image.at(x, y).is_nest()) take_nest(image, x, y, map);
      if (x % pile_pixels == 0 && y % pile_pixels == 0) take_pile(image, x, y, map);
      map.grid.ground.push_back(image.at(x, y).is_wall() ? GROUND_ROCK : GROUND_SOIL);
    }
  }
  return map;
}

}  // namespace formicary
