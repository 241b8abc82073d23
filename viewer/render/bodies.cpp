#include "viewer/render/bodies.hpp"

#include "common/genes.hpp"
#include "common/units.hpp"
#include "viewer/render/palette.hpp"

namespace formicary::viewer {
namespace {

constexpr float radians_per_radius_walked = 1.1F;
constexpr float speck_pixels = 2;  // a smaller radius shows no shape; body.frag blends toward it
constexpr int markings = 4;
constexpr int flags_per_caste = 16;  // body.frag is given both in one number

constexpr std::uint32_t lilac = 0xc9a2ff;
constexpr std::uint32_t plain_food = 0xc2ed4d;
constexpr std::uint32_t rich_food = 0xffc53d;

enum Gene : std::uint8_t { speed_gene, size_gene, sight_gene, boldness_gene };

struct Body {
  std::string_view name;
  SpriteKind kind;
  float smallest_pixels;         // its radius, however far away it is
  bool shows_its_state = false;  // by turning lilac when laden
};

constexpr std::array<Body, 6> bodies = {{{"beetle", SpriteKind::grazer, 0.75F},
                                         {"ant", SpriteKind::forager, 0.65F},
                                         {"queen", SpriteKind::queen, 4.5F},
                                         {"spider", SpriteKind::hunter, 2.4F},
                                         {"bee", SpriteKind::bee, 2.4F},
                                         {"worm", SpriteKind::worm, 2.4F}}};

std::string_view usual_body(const std::string& mind) {
  if (mind == "queen") return "queen";
  if (mind == "hunter") return "spider";
  return mind == "grazer" ? "beetle" : "ant";
}

/// A body that is not known is drawn as the first.
std::vector<Body> bodies_of(const v1::WorldDescription& world) {
  std::vector<Body> found;
  for (const v1::Species& species : world.species()) {
    const std::string_view name =
        species.body().empty() ? usual_body(species.mind()) : species.body();
    const auto* body = std::ranges::find(bodies, name, &Body::name);
    found.push_back(body == bodies.end() ? bodies[0] : *body);
    found.back().shows_its_state = species.mind() == "blind";
    // They are few, and each is worth finding.
    if (species.mind() == "planner") found.back().smallest_pixels = 3.5F;
  }
  return found;
}

/// For each of the world's castes but the workers, who have the body of their species.
std::vector<Body> bodies_of_castes(const v1::WorldDescription& world) {
  std::vector<Body> found;
  for (const v1::Caste& caste : world.castes()) {
    if (caste.like() == "soldier") {
      found.push_back({"", SpriteKind::soldier, 1.4F});
    } else {
      found.push_back(caste.like() == "scout" ? Body{"", SpriteKind::scout, 0.9F} : bodies[1]);
    }
  }
  return found;
}

/// Only foragers lay trails that have a direction.
bool has_pointing_trails(const Mirror& mirror, int colony) {
  const v1::Colony* known = mirror.colony(colony);
  return known == nullptr || known->species() == 0;
}

Rgba faded(Rgba colour, float opacity) {
  colour[3] = byte(opacity * 255);
  return colour;
}

/// A fast animal is redder and a slow one bluer, and a bold one is brighter.
Rgba with_genes(Rgba coat, int looks) {
  if (looks == 0) return coat;
  const float speed = look_in(looks, speed_gene);
  const Rgba hue = rgba(speed > 0 ? 0xff5a1e : 0x3c8cff);
  const float brightness = 1 + 0.45F * look_in(looks, boldness_gene);
  for (std::size_t channel = 0; channel < 3; channel++) {
    const float mixed = std::lerp(static_cast<float>(coat.at(channel)),
                                  static_cast<float>(hue.at(channel)), std::abs(speed) * 0.9F);
    coat.at(channel) = byte(mixed * brightness);
  }
  return coat;
}

/// The last of a creature's state in body.frag.
float marking_of(const WireCreature& wire, SpriteKind kind) {
  if (kind == SpriteKind::grazer || kind == SpriteKind::hunter)
    return 1 + look_in(wire.looks, sight_gene);
  return static_cast<float>(wrap(wire.colony - 1, markings));
}

float radius_of(const WireCreature& wire) {
  return static_cast<float>(std::max(1, wire.radius)) / wire_radius_steps_per_cell;
}

void add_sites(const RenderContext& render, const Palette& palette,
               const std::vector<Body>& species, Sprites& sprites) {
  const float pixel = render.cells_per_pixel() * render.pixels_per_point;
  for (const auto& [handle, site] : render.mirror.sites()) {
    const Vec place = vec_of(site.place());
    const float own_number = std::fmod(place.x * 7.3F + place.y * 3.1F, 6.28F);
    Sprite sprite{place,
                  0,
                  site.radius(),
                  {site.condition(), own_number},
                  0,
                  palette.of(static_cast<int>(site.colony()))};
    if (site.kind() == v1::Site::KIND_NEST) {
      const float plenty = ramp(3, 9, std::log(std::max(1.0F, site.energy())));
      sprite.radius = std::max(site.radius() * (0.8F + 0.7F * plenty), 3.5F * pixel);
      sprites.add(render, SpriteKind::nest, sprite);
    } else if (site.kind() == v1::Site::KIND_PILE) {
      sprite.radius = std::max(site.radius(), 2 * pixel);
      sprite.state[2] = site.radius();
      sprite.colour = rgba(site.richness() > 1 ? rich_food : plain_food);
      sprites.add(render, SpriteKind::pile, sprite);
    } else if (site.radius() > pixel) {
      sprite.heading = own_number;
      sprite.state[2] =
          site.species() < species.size() && species[site.species()].kind == SpriteKind::forager
              ? 0
              : 1;
      sprites.add(render, SpriteKind::carcass, sprite);
    }
  }
}

/// As body.frag numbers them.
enum Arrow : std::uint8_t { dart, chevron, tadpole, no_arrow };

Arrow arrow_of(const v1::Layer& scent) {
  if (scent.channels_size() < 3 || scent.name() == "keep_out") return no_arrow;
  if (scent.name() == "attack") return dart;
  return scent.name() == "home" ? tadpole : chevron;
}

void add_arrows(const RenderContext& render, const v1::Layer& scent, Arrow arrow, float nearness,
                Sprites& sprites) {
  constexpr int spacing = 3;  // cells
  const int faintest = arrow == dart ? 11 : 13;
  const float opacity = std::array{0.75F, 0.6F, 0.4F}.at(arrow);
  const int layer = render.mirror.layer_named(scent.name());
  const Palette palette(render.mirror);
  const Extent& world = render.mirror.extent();
  const Area area = render.camera.area();
  for (int row = 0; row < std::min(area.height, world.height); row++) {
    const int y = wrap((world.wraps ? area.top : std::max(0, area.top)) + row, world.height);
    if (y % spacing != 0) continue;
    for (int column = 0; column < std::min(area.width, world.width); column++) {
      const int x = wrap((world.wraps ? area.left : std::max(0, area.left)) + column, world.width);
      // Each kind of arrow has cells of its own, staggered so that they make no grid.
      if ((x + y / spacing * 2 + arrow) % spacing != 0) continue;
      const int strength = render.mirror.sample(layer, 0, x, y);
      const int colony = render.mirror.sample(layer, 2, x, y);
      if (strength <= faintest || (arrow != dart && !has_pointing_trails(render.mirror, colony)))
        continue;
      const float heading =
          static_cast<float>(render.mirror.sample(layer, 1, x, y)) * full_turn / 16;
      const float slid =
          std::fmod(render.seconds * 0.75F + static_cast<float>((x * 7 + y * 13) % 16) / 16, 1.0F);
      const Vec place = Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} +
                        direction_of(heading) * (slid * 2 - 1);
      const float shown = nearness * opacity * ramp(0, 7, static_cast<float>(strength - faintest)) *
                          4 * slid * (1 - slid);
      const Rgba colour = faded(palette.of(scent, colony), shown);
      sprites.add(render, SpriteKind::arrow,
                  {place, heading, 0.6F, {static_cast<float>(arrow)}, 0, colour});
    }
  }
}

}  // namespace

void add_bodies(const RenderContext& render, Sprites& sprites) {
  const Palette palette(render.mirror);
  const std::vector<Body> species = bodies_of(render.mirror.world());
  const std::vector<Body> castes = bodies_of_castes(render.mirror.world());
  add_sites(render, palette, species, sprites);
  const float pixel = render.cells_per_pixel();
  for (const Mover& mover : render.motion.movers()) {
    const WireCreature& wire = mover.wire;
    if (wire.species >= std::ssize(species)) continue;
    const bool has_a_caste = wire.caste != 0 && wire.caste < std::ssize(castes);
    const Body& body = has_a_caste ? castes[wire.caste] : species[wire.species];
    const float radius = std::max(radius_of(wire), body.smallest_pixels * pixel);
    const bool is_lilac = body.shows_its_state && (wire.flags & flag::laden) != 0;
    sprites.add(render, radius < speck_pixels * pixel ? SpriteKind::speck : body.kind,
                {mover.place,
                 mover.heading,
                 radius,
                 {mover.walked / radius_of(wire) * radians_per_radius_walked,
                  static_cast<float>(wire.flags % flags_per_caste + wire.caste * flags_per_caste),
                  marking_of(wire, body.kind)},
                 0,
                 faded(is_lilac ? rgba(lilac)
                                : with_genes(palette.of(wire.colony, wire.species), wire.looks),
                       1 - render.motion.crowding())});
    // Each fighter strikes sparks a quarter of the time.
    const float blow =
        std::fmod(render.seconds * 2 + static_cast<float>(wire.id % 97) * 0.371F, 1.0F) * 4;
    if ((wire.flags & flag::fighting) == 0 || blow > 1) continue;
    const Vec jaws = mover.place + direction_of(mover.heading) * (1.3F * radius);
    sprites.add(render, SpriteKind::burst,
                {jaws, mover.heading, std::max(0.5F, 3 * pixel), {blow}, 0, rgba(0xfff0b0)});
  }
  for (const auto& [fallen, age] : render.motion.deaths()) {
    sprites.add(render, SpriteKind::burst,
                {fallen.place,
                 fallen.heading,
                 std::max(radius_of(fallen.wire) * 3.5F, 5 * pixel),
                 {age / Death::lasts_seconds, 1},
                 0,
                 palette.of(fallen.wire.colony, fallen.wire.species)});
  }
}

void add_scent_arrows(const RenderContext& render, Sprites& sprites) {
  const float nearness = ramp(5, 9, render.camera.scale());
  if (nearness == 0) return;
  for (const Arrow arrow : {dart, chevron, tadpole}) {
    for (const v1::Layer* scent : render.scents) {
      if (arrow_of(*scent) == arrow) add_arrows(render, *scent, arrow, nearness, sprites);
    }
  }
}

}  // namespace formicary::viewer
