#include "viewer/render/sprites.hpp"

#include <fmt/format.h>

#include <cstddef>

namespace formicary::viewer {
namespace {

struct SpriteBounds {
  const char* name;  // in body.frag
  Vec reach;         // radii from its middle to the edge of its rectangle
};

constexpr std::array<SpriteBounds, sprite_kinds> bounds = {{{"TRACK", {1.0F, 1.0F}},
                                                            {"CROP", {1.3F, 1.3F}},
                                                            {"ARROW", {1.1F, 1.1F}},
                                                            {"CARCASS", {1.3F, 1.3F}},
                                                            {"PILE", {1.3F, 1.3F}},
                                                            {"NEST", {1.6F, 1.6F}},
                                                            {"SPECK", {1.5F, 1.2F}},
                                                            {"FORAGER", {2.15F, 1.55F}},
                                                            {"SCOUT", {2.6F, 2.0F}},
                                                            {"SOLDIER", {2.2F, 1.5F}},
                                                            {"GRAZER", {1.6F, 1.3F}},
                                                            {"QUEEN", {1.9F, 1.45F}},
                                                            {"HUNTER", {2.0F, 1.95F}},
                                                            {"WORM", {2.5F, 1.0F}},
                                                            {"BEE", {1.9F, 1.9F}},
                                                            {"BURST", {1.1F, 1.1F}}}};

}  // namespace

Sprites::Sprites() {
  for (std::size_t kind = 0; kind < sprite_kinds; kind++) {
    const auto [name, reach] = bounds.at(kind);
    shaders_.at(kind) = std::make_unique<Shader>(
        "body", fmt::format("#define {}\n#define REACH vec2({:f}, {:f})", name, reach.x, reach.y));
  }
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  const auto attribute = [](GLuint index, GLenum type, std::size_t offset) {
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glVertexAttribPointer(index, 4, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE, sizeof(Sprite),
                          reinterpret_cast<const void*>(offset));
    // NOLINTEND(performance-no-int-to-ptr)
    glVertexAttribDivisor(index, 1);
    glEnableVertexAttribArray(index);
  };
  attribute(0, GL_FLOAT, offsetof(Sprite, place));
  attribute(1, GL_FLOAT, offsetof(Sprite, state));
  attribute(2, GL_UNSIGNED_BYTE, offsetof(Sprite, colour));
}

void Sprites::add(const RenderContext& render, SpriteKind kind, Sprite sprite) {
  const Extent& world = render.mirror.extent();
  const Vec reach = render.camera.reach() + Vec{2.2F, 2.2F} * sprite.radius;
  const Vec first = render.camera.centre() - reach;
  const Vec start = first + wrapped(world, sprite.place - first);
  if (start.x < first.x || start.y < first.y) return;
  const Vec left = render.camera.centre() + reach - start;
  const Vec size = size_of(world);
  const auto copies = [&](float room, float period) {
    return std::min(world.wraps ? 8 : 1, static_cast<int>(std::floor(room / period)) + 1);
  };
  for (int row = 0; row < copies(left.y, size.y); row++) {
    for (int column = 0; column < copies(left.x, size.x); column++) {
      sprite.place =
          start + Vec{size.x * static_cast<float>(column), size.y * static_cast<float>(row)};
      sprite.elevation = render.camera.elevation_at(sprite.place);
      lists_.at(static_cast<std::size_t>(kind)).push_back(sprite);
    }
  }
}

void Sprites::draw(RenderContext& render) {
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  for (std::size_t kind = 0; kind < sprite_kinds; kind++) {
    std::vector<Sprite>& list = lists_.at(kind);
    if (list.empty()) continue;
    render.use(*shaders_.at(kind));
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(list.size() * sizeof(Sprite)),
                 list.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(list.size()));
    render.draw_calls++;
    list.clear();
  }
}

}  // namespace formicary::viewer
