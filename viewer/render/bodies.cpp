#include "viewer/render/bodies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "common/text.hpp"
#include "common/units.hpp"
#include "viewer/render/ground.hpp"
#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

struct Look {
  const char* name;       // in body.frag; for a creature, its mind
  float reach;            // radii from its middle to the edge of its square
  float smallest_pixels;  // its radius, however far away it is
};

/// From the bottom up.
constexpr std::array<Look, BodyRenderer::kinds> looks = {{{"CARCASS", 1.3F, 1},
                                                          {"PILE", 1.3F, 2.5F},
                                                          {"NEST", 1.45F, 5},
                                                          {"FORAGER", 2.1F, 0.6F},
                                                          {"GRAZER", 1.7F, 1.1F},
                                                          {"QUEEN", 1.9F, 3},
                                                          {"HUNTER", 1.9F, 1.8F}}};
constexpr std::size_t carcass_look = 0;
constexpr std::size_t pile_look = 1;
constexpr std::size_t nest_look = 2;
constexpr std::size_t unknown_mind_look = 4;
constexpr float radians_per_radius_walked = 1.1F;

struct Instance {
  Vec place;
  float heading = 0;
  float radius = 0;
  Vec extra;
  Rgba colour{};
};

/// Adds the instance wherever the window shows its place, which in a small torus may be many times.
void add_copies(std::vector<Instance>& list, Instance instance, const Extent& world,
                const Camera& camera) {
  const float margin = 2.5F * instance.radius + 8 / camera.scale();
  const Vec first = camera.place_at({}) - Vec{margin, margin};
  const Vec last = camera.place_at(camera.window()) + Vec{margin, margin};
  const Vec start = first + wrapped(world, instance.place - first);
  const Vec size{static_cast<float>(world.width), static_cast<float>(world.height)};
  const auto copies = [&](float from, float to, float period) {
    return std::min(world.wraps ? 8 : 1, static_cast<int>(std::floor((to - from) / period)) + 1);
  };
  for (int row = 0; row < copies(start.y, last.y, size.y); row++) {
    for (int column = 0; column < copies(start.x, last.x, size.x); column++) {
      instance.place =
          start + Vec{size.x * static_cast<float>(column), size.y * static_cast<float>(row)};
      list.push_back(instance);
    }
  }
}

std::size_t look_of(const v1::Species& species) {
  const auto* found = std::ranges::find(looks, species.mind(),
                                        [](const Look& look) { return lower_case(look.name); });
  return found == looks.end() ? unknown_mind_look : found - looks.begin();
}

}  // namespace

BodyRenderer::BodyRenderer() {
  for (std::size_t kind = 0; kind < kinds; kind++) {
    const Look& look = looks.at(kind);
    shaders_.at(kind) = std::make_unique<Shader>(
        "body", fmt::format("#define {}\n#define REACH {:f}\n#define SMALLEST_PIXELS {:f}",
                            look.name, look.reach, look.smallest_pixels));
  }
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  const auto attribute = [](GLuint index, GLint size, GLenum type, std::size_t offset) {
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers
    glVertexAttribPointer(index, size, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          sizeof(Instance), reinterpret_cast<const void*>(offset));
    // NOLINTEND(performance-no-int-to-ptr)
    glVertexAttribDivisor(index, 1);
    glEnableVertexAttribArray(index);
  };
  attribute(0, 4, GL_FLOAT, offsetof(Instance, place));
  attribute(1, 2, GL_FLOAT, offsetof(Instance, extra));
  attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(Instance, colour));
}

void BodyRenderer::draw(const Mirror& mirror, const Motion& motion, const Camera& camera,
                        float pixels_per_point) {
  const Palette palette(mirror);
  std::array<std::vector<Instance>, kinds> lists;
  for (const auto& [handle, site] : mirror.sites()) {
    const Vec place{site.place().x(), site.place().y()};
    const float own_number = std::fmod(place.x * 7.3F + place.y * 3.1F, 6.28F);
    const std::size_t food_look = site.kind() == v1::Site::KIND_CARCASS ? carcass_look : pile_look;
    const bool is_nest = site.kind() == v1::Site::KIND_NEST;
    add_copies(lists.at(is_nest ? nest_look : food_look),
               {place,
                is_nest ? 0 : own_number,
                site.radius(),
                {site.condition(), own_number},
                palette.of(static_cast<int>(site.colony()))},
               mirror.extent(), camera);
  }
  std::vector<std::size_t> species_looks(mirror.world().species_size());
  std::ranges::transform(mirror.world().species(), species_looks.begin(), look_of);
  for (const Mover& mover : motion.movers()) {
    const WireCreature& wire = mover.wire;
    if (wire.species >= std::ssize(species_looks)) continue;
    const float radius = static_cast<float>(std::max(1, wire.radius)) / wire_radius_steps_per_cell;
    add_copies(lists.at(species_looks[wire.species]),
               {mover.place,
                mover.heading,
                radius,
                {mover.walked / radius * radians_per_radius_walked, static_cast<float>(wire.flags)},
                palette.of(wire.colony, wire.species)},
               mirror.extent(), camera);
  }

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  for (std::size_t kind = 0; kind < kinds; kind++) {
    const std::vector<Instance>& list = lists.at(kind);
    if (list.empty()) continue;
    use_with_camera(*shaders_.at(kind), camera, pixels_per_point);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(list.size() * sizeof(Instance)),
                 list.data(), GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(list.size()));
  }
}

}  // namespace formicary::viewer
