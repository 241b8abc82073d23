// What a player is told does not depend on what its colony cannot see.
#include "stream/fog.hpp"

#include "store/checkpoint_codec.hpp"
#include "tests/support/pipe.hpp"
#include "tests/support/property.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

/// A player at 40, 40 and a rival at 300, 200, with water between them that nothing crosses.
class Sides {
 public:
  explicit Sides(int width)
      : world(nest(40, 40, "ants = 60, energy = 4000") +
                  nest(300, 200, "ants = 80, energy = 4000") +
                  "[[wall]]\nx = 100\ny = 0\nwidth = 8\nheight = 108\nground = \"water\"\n"
                  "[[wall]]\nx = 0\ny = 100\nwidth = 108\nheight = 8\nground = \"water\"",
              {"world.width=" + std::to_string(width), "world.height=300", "world.wrap=false"}) {}

  std::string events() {
    std::string known;
    for (const v1::Event& event : world.take_events()) {
      if (is_known(event, *world.world().sight_of(1), 1)) known += event.text() + "\n";
    }
    return known;
  }

  TestWorld world;
  Pipe pipe{world, 1};
};

v1::Command hidden_change() {
  const Spot spot{static_cast<float>(any_from(220, 380)), static_cast<float>(any_from(20, 280))};
  switch (any_from(0, 7)) {
    case 0:
      return spawn("ant", spot, any_from(0, 1) == 0 ? 13000 : 50, 40, 2);
    case 1:
      return spawn(any_from(0, 1) == 0 ? "prey" : "predator", spot, 3, 8);
    case 2:
      return draw_ground(v1::GROUND_ROCK, {spot}, 30);
    case 3:
      return drop_food(spot, 100);
    case 4:
      return paint("attack", {spot, {300, 200}}, 20, 2);
    case 5:
      return set_rates(900, 60, 2);
    case 6:
      return spawn("queen", spot, 2, 3, 2);
    default:
      return removal(spot, 60);
  }
}

TEST(Fog, TwoWorldsThatDifferOnlyOutOfSightSendAPlayerTheSameBytes) {
  expect_for_all(
      [] {
        const int width = any_from(0, 1) == 0 ? 400 : 7000;
        std::array<Sides, 2> both = {Sides(width), Sides(width)};
        for (Sides& one : both) one.pipe.pause();
        for (int look = 0; look < 8; look++) {
          both[1].pipe.apply(hidden_change());
          v1::Command stroke =
              paint("food",
                    {{40, 40},
                     {static_cast<float>(any_from(0, 399)), static_cast<float>(any_from(0, 299))}});
          stroke.set_player_colony_id(both[0].world.roster().colonies.at(1).id);
          const Area area = any_from(0, 1) == 0 ? Area{0, 0, width, 300}
                                                : Area{any_from(-20, 60), any_from(-20, 60),
                                                       any_from(30, 400), 200};
          const int ticks = any_from(0, 20);
          std::array<std::string, 2> told;
          for (std::size_t side = 0; side < 2; side++) {
            told[side] = both[side].pipe.apply(stroke).SerializeAsString();
            for (int tick = 0; tick < ticks; tick++) both[side].world.step();
            told[side] += both[side].events() + both[side].pipe.send(area).SerializeAsString();
          }
          RC_ASSERT(told[0] == told[1]);
        }
        RC_ASSERT(both[0].world.audit().hash != both[1].world.audit().hash);
      },
      6);
}

TEST(Fog, APlayerIsSentWhatItsColonySeesAndOfARivalOnlyItsName) {
  Sides sides(400);
  sides.world.must(spawn("ant", {50, 50}, 7, 2, 2));
  sides.pipe.send({0, 0, 400, 300});
  const Mirror& mirror = sides.pipe.mirror();
  EXPECT_EQ(mirror.creatures().size(), 67U);
  EXPECT_EQ(mirror.sites().size(), 1U);
  EXPECT_EQ(mirror.colony(1)->ants(), 60U);
  EXPECT_EQ(mirror.colony(2)->name(), sides.world.colony(2).name());
  EXPECT_EQ(
      mirror.colony(2)->ants() + mirror.colony(2)->nests() + mirror.statistics().totals_size(), 0U);
  EXPECT_EQ(mirror.sample(PICTURE_TERRAIN, 1, 50, 50), HEIGHT_PLAIN);
  EXPECT_EQ(mirror.sample(PICTURE_TERRAIN, 1, 300, 200), 0);

  sides.world.must(spawn("ant", {40, 40}, 13000, 16));
  sides.pipe.send({0, 0, 400, 300});
  EXPECT_TRUE(mirror.is_crowded());
  EXPECT_GT(mirror.sample(PICTURE_DENSITY, 0, 40, 40), 0);
}

TEST(Fog, APlayersStrokeIsNotRefusedForScentThatOthersHold) {
  TestWorld world(nest(10, 10), {"limits.scent_tiles=2"});
  v1::Command stroke = paint("food", {{10, 10}, {120, 120}});
  EXPECT_EQ(world.apply(stroke).status(), v1::Outcome::STATUS_REFUSED);
  stroke.set_player_colony_id(world.roster().colonies.at(1).id);
  EXPECT_EQ(world.apply(stroke).reason(), "");
}

TEST(Fog, ExploredGroundIsRememberedAsItWasSeenAndThatIsSaved) {
  TestWorld world(nest(110, 30), {"world.width=256"});
  world.must(draw_ground(v1::GROUND_REEF, {{150, 30}}, 6));
  const auto see = [](Game& seeing, double cells) {
    seeing.apply(set_parameter("sight.distance", cells));
    for (int tick = 0; tick < 32; tick++) seeing.step();
  };
  const auto known_at = [](Game& known, int x, int y) {
    Pipe pipe(known, 1);
    pipe.send({0, 0, 256, 128});
    const Mirror& mirror = pipe.mirror();
    return std::array{mirror.sample(PICTURE_SIGHT, 0, x, y), mirror.sample(PICTURE_SIGHT, 1, x, y),
                      mirror.sample(PICTURE_TERRAIN, 0, x, y)};
  };
  EXPECT_THAT(known_at(world, 150, 30), testing::ElementsAre(0, 0, 0));
  see(world, 48);
  EXPECT_THAT(known_at(world, 150, 30), testing::ElementsAre(1, 1, v1::GROUND_REEF));
  see(world, 8);
  for (const v1::Ground ground : {v1::GROUND_ROCK, v1::GROUND_WATER})
    world.must(draw_ground(ground, {{150, 30}}, 6));

  std::vector<v1::Part> parts;
  encode_checkpoint({{}, world.capture()},
                    [&](v1::Part part) { parts.push_back(std::move(part)); });
  parts[0].mutable_head()->mutable_stamp()->set_tick(world.tick());
  auto next = parts.begin();
  Game loaded(program(),
              decode_checkpoint([&] { return *next++; }, program().device(), "test").state);
  EXPECT_EQ(loaded.audit().hash, world.audit().hash);
  EXPECT_THAT(known_at(loaded, 150, 30), testing::ElementsAre(0, 1, v1::GROUND_REEF));
  see(loaded, 48);
  EXPECT_THAT(known_at(loaded, 150, 30), testing::ElementsAre(1, 1, v1::GROUND_WATER));
}

TEST(Fog, SightReachesOverTheSeamButNotPastAnEdge) {
  for (const bool wraps : {true, false}) {
    const TestWorld world(nest(6, 6), {"world.width=300", "world.height=100",
                                       wraps ? "world.wrap=true" : "world.wrap=false"});
    const Sight& sight = *world.world().sight_of(1);
    EXPECT_EQ(sight.sees(299, 99), wraps);
    EXPECT_TRUE(sight.sees(31, 0));
    EXPECT_FALSE(sight.sees(32, 0));
    EXPECT_FALSE(sight.sees(31, 8));
  }
}

}  // namespace
}  // namespace formicary::test
