#include "viewer/render/scene.hpp"

#include "viewer/render/bodies.hpp"
#include "viewer/render/garden.hpp"

namespace formicary::viewer {

void clear_surface(int width, int height) {
  glViewport(0, 0, width, height);
  glClearColor(0.035F, 0.042F, 0.055F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

RgbImage read_surface(int width, int height) {
  const auto columns = static_cast<std::size_t>(width);
  RgbImage image{width, height, std::vector<std::uint8_t>(3 * columns * height)};
  // OpenGL ES reads no format without alpha.
  std::vector<std::uint8_t> read(4 * columns * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, read.data());
  auto out = image.pixels.begin();
  for (int row = height - 1; row >= 0; row--) {
    for (std::size_t column = 0; column < columns; column++)
      out = std::copy_n(&read[4 * (row * columns + column)], 3, out);
  }
  return image;
}

v1::View view_for(const RenderContext& render) {
  const Area area = render.camera.area();
  v1::View view;
  view.set_left(area.left);
  view.set_top(area.top);
  view.set_width(area.width);
  view.set_height(area.height);
  std::vector<std::string_view> layers = {"terrain", "plants"};
  for (const v1::Layer* scent : render.scents) layers.emplace_back(scent->name());
  if (render.is_fogged) layers.emplace_back("sight");
  if (has_a_garden(render.mirror.world())) layers.emplace_back("garden");
  for (const std::string_view name : layers) {
    if (const int layer = render.mirror.layer_named(name); layer >= 0) view.add_layers(layer);
  }
  return view;
}

void draw_scene(RenderContext& render, Renderers& renderers) {
  renderers.ground.draw(render);
  add_garden(render, renderers.sprites);
  add_scent_arrows(render, renderers.sprites);
  add_bodies(render, renderers.sprites);
  renderers.sprites.draw(render);
}

}  // namespace formicary::viewer
