#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "kernels/base/layout.h"
#include "scenario/drawing.hpp"
#include "scenario/map_file.hpp"

namespace formicary {
namespace {

constexpr int pile_pixels = 8;  // food is gathered into one pile for each square of this side
constexpr int least_food = 25;  // energy in a pixel of a dark green

std::string origin_of(const MapImage& picture, int x, int y) {
  return fmt::format("{}: pixel {}, {}", picture.name, x, y);
}

int span_of(const Figure& figure) {
  return 1 + std::max(figure.right - figure.left, figure.bottom - figure.top);
}

/// Where there is food, and the only blue is a round spot, that is the nest although it is rather
/// large. Otherwise 0.
int span_of_only_nest(const Drawing& drawing, int shorter_side) {
  constexpr int widest_share = 6;  // one part in so many
  if (std::ranges::count(drawing.figures, Ink::blue, &Figure::ink) != 1 ||
      drawing.figures.size() == 1)
    return 0;
  const Figure& spot = *std::ranges::find(drawing.figures, Ink::blue, &Figure::ink);
  const int span = span_of(spot);
  const int breadth = 1 + std::min(spot.right - spot.left, spot.bottom - spot.top);
  return span * widest_share <= shorter_side && 3 * breadth >= 2 * span ? span : 0;
}

/// Blue that is wider than this many pixels is water. A large picture may have large nests, unless
/// they would dwarf another.
int widest_nest(const MapImage& picture, const Drawing& drawing) {
  constexpr int widest_cells = 2 * static_cast<int>(limits::site_radius_cells) + 1;
  const int shorter = std::min(picture.width, picture.height);
  int in_proportion = shorter / 8;
  for (const Figure& figure : drawing.figures) {
    if (figure.ink == Ink::blue) in_proportion = std::min(in_proportion, 3 * span_of(figure));
  }
  return std::max({in_proportion, span_of_only_nest(drawing, shorter),
                   divide_up(widest_cells, divide_up(limits::smallest_world_cells, shorter))});
}

/// The blue that says whose a nest is.
struct Shade {
  Pixel pixel;
  bool is_flat = false;  // rather than an average of blurred pixels

  bool matches(const Shade& other) const {
    constexpr int blur = 40;  // levels of a channel
    return std::max(
               {std::abs(pixel.red - other.pixel.red), std::abs(pixel.green - other.pixel.green),
                std::abs(pixel.blue - other.pixel.blue)}) <= (is_flat && other.is_flat ? 0 : blur);
  }
};

Shade shade_of(const MapImage& picture, const Paper& paper, const Figure& figure) {
  std::vector<Pixel> pixels;
  pixels.reserve(figure.pixels.size());
  std::map<int, std::size_t> counts;
  for (const std::uint32_t place : figure.pixels)
    counts[pixels.emplace_back(picture.pixels[place]).colour()]++;
  const Pixel commonest = std::ranges::max(pixels, {}, [&](const Pixel& pixel) {
    return std::pair(counts[pixel.colour()], -pixel.colour());
  });
  if (!picture.is_lossy && 3 * counts[commonest.colour()] >= pixels.size())
    return {commonest, true};
  // The half that is least mixed with the paper.
  std::ranges::sort(pixels, std::greater(), [&](const Pixel& pixel) {
    return std::pair(stain_of(pixel, paper).contrast, pixel.colour());
  });
  pixels.resize((pixels.size() + 1) / 2);
  const auto mean = [&](std::uint8_t Pixel::* channel) {
    std::size_t sum = 0;
    for (const Pixel& pixel : pixels) sum += pixel.*channel;
    return static_cast<std::uint8_t>(sum / pixels.size());
  };
  return {{mean(&Pixel::red), mean(&Pixel::green), mean(&Pixel::blue)}};
}

/// In the middle of the figure, or on the figure if its middle is in a wall.
NestPlan nest_of(const MapImage& picture, const Figure& figure, const MapGrid& grid) {
  const auto column = [&](std::uint32_t place) { return static_cast<int>(place % grid.columns); };
  const auto row = [&](std::uint32_t place) { return static_cast<int>(place / grid.columns); };
  const std::uint32_t first = std::ranges::min(figure.pixels);
  NestPlan nest{origin_of(picture, column(first), row(first))};
  for (const std::uint32_t place : figure.pixels) {
    nest.x += column(place) + 0.5;
    nest.y += row(place) + 0.5;
  }
  nest.x /= static_cast<double>(figure.pixels.size());
  nest.y /= static_cast<double>(figure.pixels.size());
  if (grid.ground[static_cast<int>(nest.y) * grid.columns + static_cast<int>(nest.x)] < GROUND_ROCK)
    return nest;
  return {nest.origin, column(first) + 0.5, row(first) + 0.5};
}

void take_blue(const MapImage& picture, const Drawing& drawing, MapFile& map) {
  const int widest = widest_nest(picture, drawing);
  for (const Figure& figure : drawing.figures) {
    if (figure.ink != Ink::blue || span_of(figure) <= widest) continue;
    for (const std::uint32_t place : figure.pixels) map.grid.ground[place] = GROUND_WATER;
  }
  std::vector<Shade> colonies;
  for (const Figure& figure : drawing.figures) {
    if (figure.ink != Ink::blue || span_of(figure) > widest) continue;
    Shade shade = shade_of(picture, drawing.paper, figure);
    const auto known =
        std::ranges::find_if(colonies, [&](const Shade& other) { return shade.matches(other); });
    if (known != colonies.end()) {
      shade = *known;
    } else if (colonies.size() < limits::colonies) {
      colonies.push_back(shade);
    }
    map.nests[shade.pixel.colour()].push_back(nest_of(picture, figure, map.grid));
  }
}

/// One pile for the food in a square, on the food pixel nearest the square's middle.
void take_pile(const MapImage& picture, const Drawing& drawing, int left, int top, MapFile& map) {
  PilePlan pile;
  int count = 0;
  int nearest = 0;
  for (int y = top; y < std::min(top + pile_pixels, picture.height); y++) {
    for (int x = left; x < std::min(left + pile_pixels, picture.width); x++) {
      const std::size_t place = static_cast<std::size_t>(y) * picture.width + x;
      if (drawing.inks[place] != Ink::green) continue;
      const int distance =
          std::abs(x - left - pile_pixels / 2) + std::abs(y - top - pile_pixels / 2);
      if (count++ == 0 || distance < nearest) {
        nearest = distance;
        pile.x = x + 0.5;
        pile.y = y + 0.5;
      }
      const int energy = picture.pixels[place].green - bright;
      pile.energy += drawing.is_exact && energy > 0 ? energy : std::max(energy, least_food);
    }
  }
  if (count == 0) return;
  pile.origin = origin_of(picture, left, top);
  pile.radius = std::sqrt(count) / 2;
  map.piles.push_back(pile);
}

}  // namespace

MapFile parse_image_map(const MapImage& picture, std::optional<Background> background) {
  const Drawing drawing = trace(picture, background);
  MapFile map{.grid = {picture.width, picture.height}};
  map.grid.ground.reserve(drawing.inks.size());
  for (const Ink ink : drawing.inks) {
    map.grid.ground.push_back(ink == Ink::rock      ? GROUND_ROCK
                              : ink == Ink::magenta ? GROUND_REEF
                                                    : GROUND_SOIL);
  }
  take_blue(picture, drawing, map);
  for (int top = 0; top < picture.height; top += pile_pixels) {
    for (int left = 0; left < picture.width; left += pile_pixels)
      take_pile(picture, drawing, left, top, map);
  }
  return map;
}

}  // namespace formicary
