#include "scenario/terrain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "common/error.hpp"
#include "common/units.hpp"
#include "kernels/base/layout.h"

namespace formicary {
namespace {

constexpr std::int64_t one = 4096;  // of a position within a noise square

/// Perlin noise whose lattice fits the world a whole number of times, so that it has no seam.
class Noise {
 public:
  Noise(const Extent& extent, int square_cells, std::uint64_t seed)
      : columns_(std::max(2, extent.width / square_cells)),
        rows_(std::max(2, extent.height / square_cells)) {
    constexpr std::array<Slope, 12> directions = {{{15, 0},
                                                   {13, 7},
                                                   {7, 13},
                                                   {0, 15},
                                                   {-7, 13},
                                                   {-13, 7},
                                                   {-15, 0},
                                                   {-13, -7},
                                                   {-7, -13},
                                                   {0, -15},
                                                   {7, -13},
                                                   {13, -7}}};
    for (int corner = 0; corner < columns_ * rows_; corner++) {
      slopes_.push_back(directions.at(hash_pair(seed, corner) % directions.size()));
    }
    across_ = axis(extent.width, columns_, hash_pair(seed, ~0ULL));
    down_ = axis(extent.height, rows_, hash_pair(seed, ~1ULL));
  }

  std::int64_t at(int x, int y) const {
    const Step& across = across_[x];
    const Step& down = down_[y];
    const auto along_row = [&](int row, std::int64_t dy) {
      const Slope& left = slopes_[row * columns_ + across.square];
      const Slope& right = slopes_[row * columns_ + across.next_square];
      return blend(left.x * across.within + left.y * dy,
                   right.x * (across.within - one) + right.y * dy, across.eased);
    };
    return blend(along_row(down.square, down.within),
                 along_row(down.next_square, down.within - one), down.eased);
  }

 private:
  struct Slope {
    std::int8_t x, y;
  };
  struct Step {
    int square, next_square;
    std::int64_t within, eased;
  };

  static std::int64_t blend(std::int64_t from, std::int64_t to, std::int64_t part) {
    return from + (to - from) * part / one;
  }

  static std::vector<Step> axis(int cells, int squares, std::uint64_t shift) {
    std::vector<Step> steps;
    for (int cell = 0; cell < cells; cell++) {
      const std::int64_t position =
          cell * one * squares / cells + static_cast<std::int64_t>(shift % one);
      const std::int64_t t = position % one;
      const auto square = static_cast<int>(position / one % squares);
      steps.push_back({square, (square + 1) % squares, t,
                       t * t * t / one * ((6 * t - 15 * one) * t / one + 10 * one) / (one * one)});
    }
    return steps;
  }

  int columns_;
  int rows_;
  std::vector<Slope> slopes_;
  std::vector<Step> across_;
  std::vector<Step> down_;
};

/// Octaves of noise, and the value below which any share of the world lies.
class Field {
 public:
  Field(const Extent& extent, int square_cells, int octaves, std::uint64_t seed) {
    constexpr int finest_square_cells = 6;
    constexpr int samples_across = 128;
    for (int octave = 0; octave < octaves && (square_cells >> octave) >= finest_square_cells;
         octave++) {
      octaves_.emplace_back(extent, square_cells >> octave, hash_pair(seed, octave));
    }
    for (int sample = 0; sample < samples_across * samples_across; sample++) {
      const std::uint64_t luck = hash_pair(~seed, sample);
      samples_.push_back(at(static_cast<int>(luck % extent.width),
                            static_cast<int>((luck >> 32U) % extent.height)));
    }
    std::ranges::sort(samples_);
  }

  std::int64_t at(int x, int y) const {
    std::int64_t sum = 0;
    for (std::size_t octave = 0; octave < octaves_.size(); octave++)
      sum += octaves_[octave].at(x, y) / (std::int64_t{1} << octave);
    return sum;
  }

  std::int64_t quantile(std::int64_t share) const {
    return samples_[share * (samples_.size() - 1) / WHOLE];
  }

 private:
  std::vector<Noise> octaves_;
  std::vector<std::int64_t> samples_;
};

void generate_relief(const Scenario& scenario, Terrain& terrain) {
  const Settings& settings = scenario.settings;
  const int hill_size = settings.world().terrain_hill_size.fixed;
  const Field hills(terrain.extent, hill_size, 4,
                    hash_pair(terrain_seed(scenario.settings, scenario.seed), 1));
  const Field reefs(terrain.extent, std::max(16, hill_size / 3), 2,
                    hash_pair(terrain_seed(scenario.settings, scenario.seed), 2));
  const std::int32_t water = settings.world().terrain_water.fixed;
  const std::int32_t rock = settings.world().terrain_rock.fixed;
  const std::int32_t reef = settings.world().terrain_reef.fixed;
  const std::int64_t shore = hills.quantile(water);
  const std::int64_t relief = std::max<std::int64_t>(1, hills.quantile(WHOLE - rock) - shore);
  const std::int64_t lowest = water == 0 ? HEIGHT_SHORE : 0;
  const std::int64_t highest = rock == 0 ? HEIGHT_RIDGE - 1 : 255;
  for (int y = 0; y < terrain.extent.height; y++) {
    for (int x = 0; x < terrain.extent.width; x++) {
      const std::int64_t height = std::clamp(
          HEIGHT_SHORE + (hills.at(x, y) - shore) * (HEIGHT_RIDGE - HEIGHT_SHORE) / relief, lowest,
          highest);
      std::uint8_t& ground = terrain.ground[terrain.index(x, y)];
      if (height < HEIGHT_SHORE) {
        ground = GROUND_WATER;
      } else if (height >= HEIGHT_RIDGE) {
        ground = GROUND_ROCK;
      } else if (reef > 0 && reefs.at(x, y) < reefs.quantile(reef)) {
        ground = GROUND_REEF;
      }
      terrain.heights[terrain.index(x, y)] = static_cast<std::uint8_t>(height);
    }
  }
}

void set_ground(Terrain& terrain, std::size_t cell, std::uint8_t ground) {
  constexpr std::array<std::uint8_t, 4> heights = {HEIGHT_PLAIN, HEIGHT_PLAIN, HEIGHT_WALL,
                                                   HEIGHT_SHORE / 2};
  terrain.ground[cell] = ground;
  terrain.heights[cell] = heights.at(ground);
}

/// Marks all the land joined to a cell; returns how much there is.
std::size_t flood(const Terrain& terrain, TilePlace start, std::vector<bool>& marked) {
  const Extent& extent = terrain.extent;
  const auto is_new = [&](int x, int y) {
    return terrain.ground[terrain.index(x, y)] < GROUND_ROCK && !marked[terrain.index(x, y)];
  };
  std::vector<TilePlace> pending;
  // Notes the start of each run of new cells in a part of a row.
  const auto reach = [&](int left, int right, int y) {
    if (!extent.wraps && (left < 0 || right >= extent.width || y < 0 || y >= extent.height)) return;
    const int row = wrap(y, extent.height);
    const int first = wrap(left, extent.width);
    bool is_in_a_run = false;
    for (int x = first; x <= first + right - left; x++) {
      const bool is_fresh = is_new(x, row);
      if (!std::exchange(is_in_a_run, is_fresh) && is_fresh) pending.push_back({x, row});
    }
  };
  // A run of a row at a time, which is several times as quick as a cell at a time.
  std::size_t count = 0;
  for (reach(start.x, start.x, start.y); !pending.empty();) {
    const auto [x, y] = pending.back();
    pending.pop_back();
    if (!is_new(x, y)) continue;
    int left = x;
    int right = x;
    while (left > 0 && is_new(left - 1, y)) left--;
    while (right + 1 < extent.width && is_new(right + 1, y)) right++;
    std::fill_n(marked.begin() + static_cast<std::ptrdiff_t>(terrain.index(left, y)),
                right + 1 - left, true);
    count += right + 1 - left;
    reach(left - 1, left - 1, y);
    reach(right + 1, right + 1, y);
    reach(left, right, y - 1);
    reach(left, right, y + 1);
  }
  return count;
}

/// Sets each cell whose middle is within half the width of the line. It works in 16ths of a cell.
void draw_line(Terrain& terrain, const v1::Point& from, const v1::Point& to, float width,
               std::uint8_t ground) {
  constexpr std::int64_t fine = 16;
  const auto fixed = [](float cells) -> std::int64_t { return std::llround(cells * fine); };
  const std::int64_t along_x = fixed(to.x()) - fixed(from.x());
  const std::int64_t along_y = fixed(to.y()) - fixed(from.y());
  const std::int64_t length = std::max<std::int64_t>(1, along_x * along_x + along_y * along_y);
  const std::int64_t radius = fixed(width) / 2;
  const auto range = [&](float start, float end, int cells) {
    return std::pair(std::max(0, static_cast<int>(std::min(start, end) - width)),
                     std::min(cells - 1, static_cast<int>(std::max(start, end) + width)));
  };
  const auto [left, right] = range(from.x(), to.x(), terrain.extent.width);
  const auto [top, bottom] = range(from.y(), to.y(), terrain.extent.height);
  for (int y = top; y <= bottom; y++) {
    for (int x = left; x <= right; x++) {
      const std::int64_t off_x = x * fine + fine / 2 - fixed(from.x());
      const std::int64_t off_y = y * fine + fine / 2 - fixed(from.y());
      const std::int64_t part =
          std::clamp<std::int64_t>(off_x * along_x + off_y * along_y, 0, length);
      const std::int64_t gap_x = off_x - along_x * part / length;
      const std::int64_t gap_y = off_y - along_y * part / length;
      if (gap_x * gap_x + gap_y * gap_y <= radius * radius)
        set_ground(terrain, terrain.index(x, y), ground);
    }
  }
}

}  // namespace

std::uint64_t hash_pair(std::uint64_t first, std::uint64_t second) {
  const auto mix = [](std::uint64_t bits) {
    bits = (bits ^ (bits >> 33U)) * 0xff51afd7ed558ccdULL;
    bits = (bits ^ (bits >> 33U)) * 0xc4ceb9fe1a85ec53ULL;
    return bits ^ (bits >> 33U);
  };
  return mix(mix(first + 0x9e3779b97f4a7c15ULL) ^ second);
}

bool Terrain::is_open(int x, int y) const {
  if (x >= 0 && y >= 0 && x < extent.width && y < extent.height)
    return ground[index(x, y)] < GROUND_ROCK;
  return extent.wraps && ground[index(wrap(x, extent.width), wrap(y, extent.height))] < GROUND_ROCK;
}

std::vector<bool> mainland_of(const Terrain& terrain) {
  const auto is_open = [](std::uint8_t ground) { return ground < GROUND_ROCK; };
  auto unvisited = static_cast<std::size_t>(std::ranges::count_if(terrain.ground, is_open));
  std::vector<bool> marked(terrain.ground.size(), unvisited == terrain.ground.size());
  if (marked.front()) return marked;
  TilePlace best;
  std::size_t best_size = 0;
  for (int y = 0; y < terrain.extent.height && unvisited > best_size; y++) {
    for (int x = 0; x < terrain.extent.width; x++) {
      if (marked[terrain.index(x, y)] || !terrain.is_open(x, y)) continue;
      const std::size_t size = flood(terrain, {x, y}, marked);
      unvisited -= size;
      if (size > best_size) {
        best = {x, y};
        best_size = size;
      }
    }
  }
  marked.assign(marked.size(), false);
  flood(terrain, best, marked);
  return marked;
}

void fill_pockets(Terrain& terrain) {
  const std::vector<bool> mainland = mainland_of(terrain);
  for (std::size_t cell = 0; cell < mainland.size(); cell++) {
    if (mainland[cell] || terrain.ground[cell] >= GROUND_ROCK) continue;
    const bool is_low = terrain.heights[cell] < (HEIGHT_SHORE + HEIGHT_RIDGE) / 2;
    terrain.ground[cell] = is_low ? GROUND_WATER : GROUND_ROCK;
    terrain.heights[cell] = is_low ? HEIGHT_SHORE - 1 : HEIGHT_RIDGE;
  }
}

Terrain make_terrain(const Scenario& scenario) {
  const Extent extent = scenario.extent();
  const std::size_t cells = static_cast<std::size_t>(extent.width) * extent.height;
  Terrain terrain{extent, std::vector<std::uint8_t>(cells, GROUND_SOIL),
                  std::vector<std::uint8_t>(cells, HEIGHT_PLAIN)};
  if (!scenario.map.ground.empty()) {
    const int scale = scenario.settings.world().map_scale.fixed;
    for (int y = 0; y < extent.height; y++) {
      const std::size_t row = static_cast<std::size_t>(y / scale) * scenario.map.columns;
      for (int x = 0; x < extent.width; x++)
        set_ground(terrain, terrain.index(x, y), scenario.map.ground[row + x / scale]);
    }
  } else if (scenario.settings.world().terrain_relief.fixed != 0) {
    generate_relief(scenario, terrain);
    fill_pockets(terrain);
  }
  for (const auto& [origin, area, ground, line] : scenario.walls) {
    const auto is_outside = [&](const v1::Point& point) {
      return point.x() > static_cast<float>(extent.width) ||
             point.y() > static_cast<float>(extent.height);
    };
    if (area.left + area.width > extent.width || area.top + area.height > extent.height ||
        std::ranges::any_of(line.points(), is_outside)) {
      throw InputError(fmt::format("{}: the wall reaches outside the world of {} x {} cells",
                                   origin, extent.width, extent.height));
    }
    for (int y = area.top; y < area.top + area.height; y++) {
      for (int x = area.left; x < area.left + area.width; x++)
        set_ground(terrain, terrain.index(x, y), ground);
    }
    for (int end = 1; end < line.points_size(); end++)
      draw_line(terrain, line.points(end - 1), line.points(end), line.width(), ground);
  }
  return terrain;
}

}  // namespace formicary
