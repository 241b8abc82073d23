// What the viewer draws as seen.
#include <gmock/gmock.h>

#include "common/compression.hpp"
#include "viewer/render/view_texture.hpp"

namespace formicary::viewer {
namespace {

TEST(SightTexture, DoesNotRunOnPastTheEdgeOfABoundedWorld) {
  v1::Welcome welcome;
  v1::WorldDescription& world = *welcome.mutable_world();
  world.set_width(64);
  world.set_height(64);
  world.set_ticks_per_second(30);
  v1::Layer& layer = *world.add_layers();
  layer.set_name("sight");
  layer.add_channels("seen");
  Mirror mirror(welcome);
  v1::Snapshot snapshot;
  snapshot.set_number(1);
  snapshot.set_creatures(compressed(""));
  snapshot.add_levels(1);
  v1::Tile& tile = *snapshot.add_tiles();
  tile.set_level(1);
  tile.set_samples(compressed(std::string(1024, 1)));
  mirror.apply(snapshot);

  std::string seen;
  for (const Rgba& texel : gather_sight(mirror, {60, 30, 6, 1, 1}))
    seen += std::to_string(texel[0]);
  EXPECT_EQ(seen, "111000");
}

}  // namespace
}  // namespace formicary::viewer
