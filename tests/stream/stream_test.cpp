#include <algorithm>
#include <set>

#include "tests/support/pipe.hpp"
#include "tests/support/property.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

std::multiset<std::array<int, 4>> creatures_in(Game& world, const Area& area) {
  std::multiset<std::array<int, 4>> found;
  for (int species = 0; species < std::ssize(world.settings().species()); species++) {
    for (const CreatureRow& row : world.world().creatures(species)) {
      if (contains(world.extent(), area, row.x / CELL, row.y / CELL))
        found.insert({row.x / (CELL / 8), row.y / (CELL / 8), species, row.colony});
    }
  }
  return found;
}

TEST(Streaming, AMirrorHoldsWhatIsInViewThroughPansAndSkippedFrames) {
  expect_for_all(
      [] {
        Game world(program(),
                   load_scenario("self-test",
                                 {"world.width=150",
                                  any_from(0, 1) == 0 ? "world.wrap=true" : "world.wrap=false"}));
        Pipe pipe(world);
        pipe.pause();  // so that no tile waits for its turn
        for (int look = 0; look < 8; look++) {
          const Area area{any_from(-60, 120), any_from(-40, 50), any_from(1, 120), any_from(1, 80)};
          for (int tick = any_from(1, 20); tick > 0; tick--) world.step();
          if (any_from(0, 2) == 0) pipe.frame(area);
          const Spot spot{static_cast<float>(any_from(0, 63)), static_cast<float>(any_from(0, 63))};
          world.apply(any_from(0, 1) == 0 ? spawn("ant", spot, 5, 4) : removal(spot, 12));
          world.step();
          pipe.send(area);

          const Area reach = reach_of({area});
          std::multiset<std::array<int, 4>> seen;
          for (const WireCreature& one : pipe.mirror().creatures())
            seen.insert({one.x, one.y, one.species, one.colony});
          RC_ASSERT(seen == creatures_in(world, reach));
          RC_ASSERT(std::ssize(pipe.mirror().sites()) ==
                    std::ranges::count_if(world.world().sites(), [&](const SiteRow& site) {
                      return contains(world.extent(), widened(reach, site.radius / CELL),
                                      site.x / CELL, site.y / CELL);
                    }));
          for (const PictureKey& key :
               pictures_for(world.extent(), checked_view(view_of(area)), false)) {
            const std::string drawn = world.world().draw({key})[0];
            const std::string* tile = pipe.mirror().tile(key.tile);
            RC_ASSERT(tile != nullptr);
            RC_ASSERT(drawn == (tile->empty() ? std::string(drawn.size(), '\0') : *tile));
          }
        }
      },
      10);
}

TEST(Streaming, WhatHasNotChangedIsNotSentAgain) {
  TestWorld world(nest(64, 64, "ants = 500"));
  world.run(100);
  Pipe pipe(world);
  EXPECT_GT(pipe.send({0, 0, 128, 128}).ByteSizeLong(), 5000U);
  EXPECT_LT(pipe.send({0, 0, 128, 128}).ByteSizeLong(), 50U);
  EXPECT_EQ(pipe.mirror().creatures().size(), 500U);
}

TEST(Streaming, InALargeAudienceSpectatorsTakeTurnsAtTilesButAlwaysGetCreatures) {
  TestWorld world(nest(64, 64, "ants = 50"));
  std::vector<View> views(500, checked_view(view_of({0, 0, 128, 128})));
  views[0].is_favoured = true;
  FrameMaker maker;
  std::vector<int> turns(views.size());
  for (int frames = 0; frames < 30; frames++) {
    const std::shared_ptr<const Frame> frame = maker.make(world, views, {});
    ASSERT_EQ(frame->parts.size(), views.size());
    for (std::size_t index = 0; const FramePart& part : frame->parts) {
      ASSERT_EQ(part.creatures, 50);
      turns[index++] += part.tiles.empty() ? 0 : 1;
    }
  }
  EXPECT_EQ(turns[0], 30);
  const auto [fewest, most] = std::ranges::minmax(std::span(turns).subspan(1));
  EXPECT_EQ(std::pair(fewest, most), std::pair(1, 2));
}

TEST(Streaming, InALargeAudienceStatisticsComeOnceASecondHoweverManyCommandsThereAre) {
  TestWorld world(nest(64, 64));
  std::vector<View> views(500, checked_view(view_of({0, 0, 32, 32})));
  views[0].is_favoured = true;
  FrameMaker maker;
  SnapshotEncoder for_a_god(world.extent());
  SnapshotEncoder for_a_spectator(world.extent());
  std::vector<int> sent;
  for (int frames = 1; frames <= 20; frames++) {
    maker.note(recall());
    const std::shared_ptr<const Frame> frame = maker.make(world, views, {});
    EXPECT_TRUE(for_a_god.encode(*frame, frame->parts[0]).has_statistics());
    if (for_a_spectator.encode(*frame, frame->parts[1]).has_statistics()) sent.push_back(frames);
  }
  EXPECT_THAT(sent, testing::ElementsAre(1, 10, 20));
}

TEST(Streaming, InAViewOf5000AMovingCreatureCostsAtMostAByteAndAHalf) {
  Game world(program(), load_scenario("meadow"));
  Pipe pipe(world);
  double bytes = 0;
  double creatures = 0;
  for (int snapshot = 0; snapshot < 200; snapshot++) {
    for (int tick = 0; tick < 3; tick++) world.step();
    const std::size_t size = pipe.send({0, 0, 1024, 640}).creatures().size();
    if (snapshot < 100) continue;
    bytes += static_cast<double>(size) / 100;
    creatures += static_cast<double>(pipe.mirror().creatures().size()) / 100;
  }
  std::cout << bytes << " bytes for " << creatures << " creatures\n";
  EXPECT_NEAR(creatures, 5000, 1000);
  EXPECT_LE(bytes, 1.5 * creatures);
}

TEST(Streaming, ACrowdedViewGetsDensityAndACloseOneCreatures) {
  TestWorld world(nest(10, 10), {"world.width=1024", "world.height=512"});
  world.must(spawn("ant", {200, 200}, 20000, 60));
  world.must(spawn("prey", {700, 200}));
  Pipe pipe(world);
  EXPECT_TRUE(pipe.send({0, 0, 1024, 512}).crowded());
  EXPECT_THAT(pipe.mirror().creatures(), testing::IsEmpty());
  int counted = 0;
  const int cells = 1 << pipe.mirror().level_of(PICTURE_DENSITY);
  for (int y = 0; y < 512; y += cells) {
    for (int x = 0; x < 1024; x += cells) counted += pipe.mirror().sample(PICTURE_DENSITY, 0, x, y);
  }
  EXPECT_EQ(counted, 20001);
  EXPECT_EQ(pipe.mirror().sample(PICTURE_DENSITY, 1, 200, 200), 1);
  EXPECT_EQ(pipe.mirror().sample(PICTURE_DENSITY, 2, 700, 200), prey_species);
  EXPECT_FALSE(pipe.send({650, 150, 100, 100}).crowded());
  EXPECT_EQ(pipe.mirror().creatures().size(), 1U);
}

}  // namespace
}  // namespace formicary::test
