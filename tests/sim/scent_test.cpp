#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::Gt;

TEST(Scent, PaintPointsAlongTheStrokeAndIsPaidForByTheNest) {
  TestWorld world(nest(10, 10));
  const v1::Outcome outcome = world.must(paint("food", {{30, 64.5}, {80, 64.5}}, 6));
  EXPECT_NEAR(world.scent(LAYER_FOOD, 1, 50, 64)[0], 8000, 10);
  EXPECT_EQ(world.scent(LAYER_FOOD, 1, 50, 64)[1], 0);
  EXPECT_THAT(world.scent(LAYER_FOOD, 1, 50, 62), testing::Each(Gt(0))) << "the edge leans inward";
  EXPECT_EQ(world.strength(LAYER_FOOD, 50, 69), 0);
  EXPECT_EQ(world.strength(LAYER_HOME, 50, 64), 0);
  EXPECT_EQ(world.strength(LAYER_FOOD, 50, 64, 2), 0);
  EXPECT_NEAR(outcome.energy_spent(), (50 * 6 + 28) * 0.01, 0.02);
  EXPECT_NEAR(world.sites_of(KIND_NEST)[0].energy, (300 - outcome.energy_spent()) * 1000, 0.5);
}

TEST(Scent, CanBePaintedBackwardOverTheSeamAndErased) {
  TestWorld world(nest(60, 10), {"world.width=101"});
  v1::Command command = paint("attack", {{90, 40}, {115, 40}});
  command.mutable_paint()->set_reverse(true);
  world.must(command);
  for (const int x : {95, 100, 0, 10})
    EXPECT_LT(world.scent(LAYER_ATTACK, 1, x, 40)[0], -7000) << x;
  EXPECT_EQ(world.strength(LAYER_ATTACK, 50, 40), 0);
  command.mutable_paint()->set_erase(true);
  EXPECT_EQ(world.must(command).energy_spent(), 0);
  EXPECT_EQ(world.strength(LAYER_ATTACK, 0, 40), 0);
}

TEST(Scent, SpreadsEvenlyAcrossTileEdgesAndAnUnevenSeam) {
  TestWorld world(nest(40, 10), {"world.width=75", "world.height=70", "scent.food.diffusion=0.8"});
  world.must(paint("food", {{74.5, 26.5}, {74.5, 36.5}}, 1));
  world.must(paint("food", {{30.5, 69.5}, {50.5, 69.5}}, 1));
  world.run(40);
  EXPECT_GT(world.strength(LAYER_FOOD, 2, 31), 100);
  EXPECT_NEAR(world.strength(LAYER_FOOD, 2, 31), world.strength(LAYER_FOOD, 71, 31), 5);
  EXPECT_NEAR(world.strength(LAYER_FOOD, 2, 34), world.strength(LAYER_FOOD, 2, 28), 5);
  EXPECT_GT(world.strength(LAYER_FOOD, 40, 2), 100);
  EXPECT_NEAR(world.strength(LAYER_FOOD, 40, 2), world.strength(LAYER_FOOD, 40, 66), 5);
}

TEST(Scent, FadesAlikeInEveryDirectionToExactlyZeroAndFreesItsTiles) {
  TestWorld world(nest(10, 10), {"scent.food.lifetime=4", "scent.food.diffusion=0.06"});
  world.run(8);
  const int tiles_of_sight = world.scent_tiles();
  world.must(paint("food", {{30, 40.5}, {90, 40.5}}));
  world.must(paint("food", {{90, 90.5}, {30, 90.5}}));
  world.run(120);
  EXPECT_NEAR(world.strength(LAYER_FOOD, 60, 40), 8000 * 0.35, 300);
  EXPECT_NEAR(world.scent(LAYER_FOOD, 1, 60, 40)[0], -world.scent(LAYER_FOOD, 1, 60, 90)[0], 10);
  EXPECT_GT(world.scent_tiles(), tiles_of_sight);
  EXPECT_TRUE(world.run_until([&] { return world.scent_tiles() == tiles_of_sight; }, 1800));
}

TEST(Scent, DoesNotCrossAWallOneCellThick) {
  TestWorld world(nest(10, 10) + "[[wall]]\nx = 64\ny = 0\nwidth = 1\nheight = 128",
                  {"scent.home.diffusion=0.8", "world.wrap=false"});
  world.must(paint("home", {{60, 20}, {60, 100}}, 6));
  world.run(200);
  EXPECT_GT(world.strength(LAYER_HOME, 63, 60), 50);
  for (const int x : {64, 65, 66, 127}) EXPECT_EQ(world.strength(LAYER_HOME, x, 60), 0) << x;
}

TEST(Scent, IsNotSmeltThroughAThinWall) {
  const auto final_heading = [](bool with_wall) {
    const std::string wall = with_wall ? "[[wall]]\nx = 0\ny = 64\nwidth = 128\nheight = 1" : "";
    TestWorld world(nest(10, 10) + wall, {"species.ant.wander=0"});
    world.must(paint("food", {{100, 66}, {20, 66}}, 2));
    world.must(facing(spawn("ant", {40, 63.2F}), 0));
    world.run(10);
    return world.only(ant_species).heading;
  };
  EXPECT_EQ(final_heading(true), 0);
  EXPECT_NE(final_heading(false), 0);
}

TEST(Scent, AnAntLaysItBackwardFromAStockThatRunsDown) {
  TestWorld world(nest(20, 64.5), {"species.ant.wander=0", "species.ant.lapse_rate=0",
                                   "world.width=256", "species.ant.stock_lasts=12",
                                   "scent.home.diffusion=0", "scent.home.lifetime=3600"});
  world.must(facing(spawn("ant", {20, 64.5}), 0));
  world.run(450);
  const auto laid_from = [&](int first) {
    int sum = 0;
    for (int x = first; x < first + 10; x++) sum += world.scent(LAYER_HOME, 1, x, 64)[0];
    return sum;
  };
  EXPECT_LT(laid_from(30), -3000);
  EXPECT_NEAR(1.0 * laid_from(150) / laid_from(30), 0.37, 0.06);
  EXPECT_EQ(world.strength(LAYER_FOOD, 40, 64), 0);
}

TEST(Scent, TrailsThatRunCloseTogetherMerge) {
  TestWorld world(nest(10, 10));
  for (const float y : {62.5F, 66.5F}) world.must(paint("food", {{20, y}, {100, y}}, 1));
  EXPECT_EQ(world.strength(LAYER_FOOD, 60, 64), 0);
  world.run(900);
  EXPECT_GT(world.strength(LAYER_FOOD, 60, 64), world.strength(LAYER_FOOD, 60, 62));
}

TEST(Scent, AtTheTileLimitEachColonyKeepsItsShare) {
  TestWorld world(nest(10, 10) + nest(100, 100), {"limits.scent_tiles=8", "limits.colonies=2"});
  const v1::Outcome too_long =
      world.apply(paint("food", {{16, 16}, {112, 16}, {112, 48}, {16, 48}}));
  EXPECT_EQ(too_long.reason(), "the world has no room for the scent of that stroke");
  EXPECT_EQ(world.total("energy_painting"), 0);
  world.must(spawn("ant", {10, 10}, 100, 5));
  world.must(drop_food({10, 10}, 100, 8));
  world.run(300);
  EXPECT_GT(world.total("refused_scent_tiles"), 0);
  world.must(paint("food", {{48, 48}, {50, 48}}, 6, 2));
  EXPECT_GT(world.strength(LAYER_FOOD, 49, 48, 2), 0);
}

int seen_by(TestWorld& world, int colony, int x, int y) {
  const PictureKey key{{PICTURE_SCENT + int{LAYER_SIGHT}, 3, {}}, colony};
  return world.world().draw({key})[0][y / 8 * TILE + x / 8];
}

TEST(Sight, AColonySeesAroundItsNestsAndLaidHomeScentButNotPaintedScent) {
  TestWorld world(nest(20, 20) + nest(200, 200),
                  {"world.width=256", "world.height=256", "species.ant.wander=0"});
  world.must(paint("home", {{20, 100}, {20, 160}}));
  world.run(40);
  EXPECT_EQ(seen_by(world, 1, 36, 20), 1);
  EXPECT_EQ(seen_by(world, 1, 100, 36), 0);
  EXPECT_EQ(seen_by(world, 1, 20, 130), 0);
  world.must(facing(spawn("ant", {20, 20}), 0));
  world.run(330);
  EXPECT_EQ(seen_by(world, 1, 100, 36), 1);
  EXPECT_EQ(seen_by(world, 1, 100, 60), 0);
  EXPECT_EQ(seen_by(world, 2, 100, 36), 0);
  EXPECT_EQ(seen_by(world, 2, 200, 190), 1);
}

TEST(Sight, OnlyWhatHasChangedIsMadeAnew) {
  TestWorld world(nest(20, 20), {"world.width=256", "world.height=256", "sight.charted=true"});
  const std::shared_ptr<const Sight> first = world.world().sight_of(1);
  world.run(100);
  EXPECT_EQ(world.world().sight_of(1), first);
  world.must(spawn("ant", {20, 20}, 20));
  world.run(200);
  EXPECT_NE(*world.world().sight_of(1)->seen, *first->seen);
  EXPECT_EQ(world.world().sight_of(1)->explored, first->explored);
}

}  // namespace
}  // namespace formicary::test
