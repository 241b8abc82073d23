// Draws small things from distance functions: one call for each kind, however many there are.
#pragma once

#include <array>
#include <memory>

#include "viewer/render/render_context.hpp"
#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {

/// From the bottom up. A speck is any creature that is too small for its shape to show.
enum class SpriteKind : std::uint8_t {
  track,
  crop,
  arrow,
  carcass,
  pile,
  nest,
  speck,
  forager,
  scout,
  soldier,
  grazer,
  queen,
  hunter,
  worm,
  bee,
  burst
};
constexpr std::size_t sprite_kinds = 16;

struct Sprite {
  Vec place;
  float heading = 0;
  float radius = 0;
  std::array<float, 3> state{};  // what body.frag makes of it, by kind
  float elevation = 0;
  Rgba colour{};  // with its opacity
};

class Sprites {
 public:
  Sprites();

  /// Wherever the window shows its place, which in a small torus may be many times.
  void add(const RenderContext& render, SpriteKind kind, Sprite sprite);
  /// And forgets them.
  void draw(RenderContext& render);

 private:
  std::array<std::unique_ptr<Shader>, sprite_kinds> shaders_;
  std::array<std::vector<Sprite>, sprite_kinds> lists_;
  VertexArray layout_;
  VertexBuffer instances_;
};

}  // namespace formicary::viewer
