#include "viewer/render/land.hpp"

#include "common/units.hpp"

namespace formicary::viewer {
namespace {

constexpr float shore = 64;
constexpr float plain = 112;
constexpr float cells_per_height = 0.16F;
constexpr float sun_slope = 0.42F;  // how steeply its light comes down
constexpr int most_corners_across = 176;
constexpr int wide_view_cells = 512;  // across which half as many corners do

Relief relief_of(const std::vector<float>& elevations, const Grid& grid) {
  int stride = 1;
  const int texels = std::max(grid.columns, grid.rows);
  while (texels > most_corners_across * stride) stride *= 2;
  if (texels << grid.level > wide_view_cells) stride *= 2;
  // The corners are fixed to the world, or hills would ripple as the view moves.
  const int first_x = -(grid.left >> grid.level) & (stride - 1);
  const int first_y = -(grid.top >> grid.level) & (stride - 1);
  const auto texel = static_cast<float>(1 << grid.level);
  Relief relief{
      Vec{static_cast<float>(grid.left), static_cast<float>(grid.top)} +
          Vec{static_cast<float>(first_x) + 0.5F, static_cast<float>(first_y) + 0.5F} * texel,
      texel * static_cast<float>(stride), divide_up(grid.columns - first_x, stride),
      divide_up(grid.rows - first_y, stride)};
  for (int y = first_y; y < grid.rows; y += stride) {
    for (int x = first_x; x < grid.columns; x += stride)
      relief.elevations.push_back(elevations[y * grid.columns + x]);
  }
  return relief;
}

/// Slopes that face the top left are bright, and what is high casts a shadow.
std::vector<float> light_on(const std::vector<float>& elevations, const Grid& grid) {
  const auto texel = static_cast<float>(1 << grid.level);
  const std::size_t diagonal = grid.columns + 1;
  std::vector<float> light(elevations.size(), 1);
  std::vector<float> horizon = elevations;
  for (std::size_t index = diagonal; index + diagonal < elevations.size(); index++) {
    const float slope = (elevations[index + diagonal] - elevations[index - diagonal]) / (2 * texel);
    horizon[index] = std::max(elevations[index], horizon[index - diagonal] - sun_slope * texel);
    const float shade = std::min(1.0F, (horizon[index] - elevations[index]) * 0.6F);
    light[index] = (1 + 0.62F * slope / (0.45F + std::abs(slope))) * (1 - 0.2F * shade);
  }
  blur(light, grid.columns);
  return light;
}

}  // namespace

Land make_land(const Mirror& mirror, const Grid& grid) {
  constexpr std::array<float, 4> solidities = {128, 128, 255, 0};
  const std::vector<Rgba> cells = gather(mirror, "terrain", grid);
  std::vector<float> heights(cells.size());
  std::vector<float> solidity(cells.size());
  std::vector<float> reef(cells.size());
  for (std::size_t index = 0; index < cells.size(); index++) {
    const auto [ground, height, blue, alpha] = cells[index];
    heights[index] =
        ground == 0 && height == 0 ? plain : static_cast<float>(height);  // if unexplored
    solidity[index] = solidities[ground % solidities.size()];
    reef[index] = ground == v1::GROUND_REEF ? 255 : 0;
  }
  std::vector<float> smooth = solidity;
  for (std::vector<float>* values : {&heights, &smooth, &reef}) blur(*values, grid.columns);
  std::vector<float> elevations(cells.size());
  std::ranges::transform(heights, elevations.begin(), [](float height) {
    return (std::max(height, shore) - plain) * cells_per_height;
  });
  blur(elevations, grid.columns);
  const std::vector<float> light = light_on(elevations, grid);

  Land land{std::vector<Rgba>(cells.size()), relief_of(elevations, grid)};
  for (std::size_t index = 0; index < cells.size(); index++) {
    // Enough of the sharp value is kept for a wall one cell thick to show.
    land.texels[index] = {byte(smooth[index] * 0.66F + solidity[index] * 0.34F + 0.5F),
                          byte(reef[index]), byte(heights[index]), byte(light[index] * 128)};
  }
  return land;
}

}  // namespace formicary::viewer
