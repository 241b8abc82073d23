// The viewer's switches and glow, for layers of scent that it has never heard of.
#include <gmock/gmock.h>

#include "common/compression.hpp"
#include "viewer/render/glow.hpp"
#include "viewer/scent_switches.hpp"

namespace formicary::viewer {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

v1::WorldDescription world_with_new_scents() {
  v1::WorldDescription world;
  world.set_width(64);
  world.set_height(64);
  world.set_ticks_per_second(30);
  const auto add = [&](const char* name, const char* label, bool is_a_trail, std::uint32_t colour) {
    v1::Layer& layer = *world.add_layers();
    layer.set_name(name);
    layer.set_label(label);
    layer.set_paintable(is_a_trail);
    layer.set_colour(colour);
    layer.add_channels("strength");
    if (!is_a_trail) return;
    layer.add_channels("direction");
    layer.add_channels("colony");
  };
  add("brood", "Brood trails", true, 0);
  add("smoke", "Smells", false, 0x0000ff);
  add("musk", "Smells", false, 0x00ff00);
  add("food", "Food trails", true, 0);
  add("sight", "", false, 0);
  return world;
}

TEST(ScentSwitches, EachLabelHasOneAndOnlyTrailsStartOn) {
  EXPECT_THAT(scent_switches(world_with_new_scents(), {}),
              ElementsAre(FieldsAre("Food trails", true), FieldsAre("Brood trails", true),
                          FieldsAre("Smells", false)));
}

TEST(ScentSwitches, KeepTheirSettingsOverANewLinkAndShowEveryLayerWithTheirLabel) {
  const v1::WorldDescription world = world_with_new_scents();
  const std::vector<ScentSwitch> switches =
      scent_switches(world, {{"Smells", true}, {"Food trails", false}, {"Gone", true}});
  EXPECT_EQ(switches.size(), 3U);
  EXPECT_THAT(shown_scents(world, switches),
              ElementsAre(&world.layers(0), &world.layers(1), &world.layers(2)));
}

TEST(Glow, ANewTrailHasItsColonysColourAndANewSmellItsOwn) {
  v1::Welcome welcome;
  *welcome.mutable_world() = world_with_new_scents();
  Mirror mirror(welcome);
  v1::Snapshot snapshot;
  snapshot.set_number(1);
  snapshot.set_creatures(CreatureEncoder(mirror.extent()).encode({}));
  snapshot.mutable_levels()->Resize(mirror.world().layers_size(), 0);
  v1::Colony& colony = *snapshot.mutable_statistics()->add_colonies();
  colony.set_number(1);
  colony.set_colour(0xff0000);
  const std::string strong(tile_samples, 24);
  const std::string ones(tile_samples, 1);
  snapshot.add_tiles()->set_samples(compressed(strong + ones + ones));
  snapshot.add_tiles()->set_samples(compressed(strong));
  snapshot.mutable_tiles(1)->set_layer(1);
  mirror.apply(snapshot);

  const Motion motion;
  Camera camera;
  const RenderContext trail{mirror, motion, camera, {&mirror.world().layers(0)}};
  const RenderContext smell{mirror, motion, camera, {&mirror.world().layers(1)}};
  EXPECT_THAT(glow_texels(trail, {}), ElementsAre(Rgba{200, 0, 0, 128}));
  EXPECT_THAT(glow_texels(smell, {}), ElementsAre(Rgba{0, 0, 200, 128}));
  EXPECT_THAT(glow_texels({mirror, motion, camera}, {}), ElementsAre(Rgba{0, 0, 0, 128}));
  EXPECT_NE(glow_inputs(trail), glow_inputs(smell)) << "or a switch would not redraw the glow";
}

}  // namespace
}  // namespace formicary::viewer
