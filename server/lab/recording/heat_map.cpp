#include "lab/recording/heat_map.hpp"

#include "lab/recording/world_canvas.hpp"

namespace formicary {
namespace {

constexpr int most_counts_across = 1024;
constexpr std::array<std::uint32_t, 4> grounds = {0x08070c, 0x1a181c, 0x3c3c40, 0x0e2030};
constexpr std::array<std::uint32_t, 5> heats = {0x241454, 0x80227c, 0xd84a48, 0xfaa028, 0xfffac8};

}  // namespace

HeatMap::HeatMap(const Extent& extent) {
  while (std::max(extent.width, extent.height) >> level_ > most_counts_across) level_++;
  columns_ = (extent.width >> level_) + 1;
  counts_.resize(columns_ * ((extent.height >> level_) + 1));
}

void HeatMap::count(const std::vector<CreatureRow>& creatures) {
  for (const CreatureRow& row : creatures)
    counts_.at((row.y / CELL >> level_) * columns_ + (row.x / CELL >> level_))++;
}

RgbImage HeatMap::draw(Game& game) const {
  const double hottest = std::log(static_cast<double>(std::ranges::max(counts_) + 1));
  WorldCanvas canvas(game);
  const auto sample_of = [&](int pixel) {
    return static_cast<std::size_t>(pixel / canvas.pixels_per_cell()) >> level_;
  };
  canvas.paint_layer(PICTURE_TERRAIN, [&](int x, int y, auto channel) {
    canvas.blend(x, y, grounds.at(channel(0)), 1);
    const auto count = static_cast<double>(counts_.at(sample_of(y) * columns_ + sample_of(x)));
    if (count == 0) return;
    const double heat = std::log(count) / hottest * (heats.size() - 1);
    const auto colder = static_cast<std::size_t>(heat);
    canvas.blend(x, y, heats.at(colder), 1);
    canvas.blend(x, y, heats.at(colder + 1), heat - static_cast<double>(colder));
  });
  return canvas.take();
}

}  // namespace formicary
