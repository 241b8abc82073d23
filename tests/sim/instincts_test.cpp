// The minds blind, antennae and artist, an ant at a time.
#include <fmt/format.h>

#include "common/error.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

constexpr int other = 4;  // the species that `workers` adds

/// One colony of them, far from the middle and without ants.
std::string workers(const std::string& mind, const std::string& more = "") {
  return fmt::format(
      "[layout]\nspecies = 'other'\n[paint]\ncost = 0\n[species.other]\nmind = '{}'\nwander = "
      "0\n{}\n{}",
      mind, more, nest(10, 10));
}

double degrees(const CreatureRow& ant) { return std::remainder(ant.heading * 360.0 / TURN, 360); }

/// The heading, after one thought, of an ant that faced east at 60, 60 with food scent at a spot.
double turn_toward(const std::string& toml, Spot scent) {
  TestWorld world(toml);
  world.must(paint("food", {{scent.x - 0.4F, scent.y}, {scent.x + 0.4F, scent.y}}, 1.5));
  world.must(facing(spawn("other", {60.5, 60.5}), 0));
  world.run(1);
  return degrees(world.only(other));
}

TEST(Instinct, ABlindAntIsDrawnByNearMarksAheadAndNotByThoseBehindOrFar) {
  const std::string blind =
      workers("blind", "sense_chance = 1\nsense_radius = 8\nlikeness = 0\ninfluence = 0.1");
  const double near = turn_toward(blind, {62.5, 62.5});
  const double far = turn_toward(blind, {65.5, 65.5});
  EXPECT_GT(far, 1);
  EXPECT_GT(near, 1.5 * far);
  EXPECT_NEAR(turn_toward(blind, {62.5, 58.5}), -near, 2);
  EXPECT_EQ(turn_toward(blind, {57.5, 62.5}), 0);
  EXPECT_EQ(turn_toward(blind, {68.5, 68.5}), 0);
  EXPECT_EQ(turn_toward(workers("blind", "sense_chance = 0"), {62.5, 62.5}), 0);
}

TEST(Instinct, ABlindAntFindsFoodOnlyByBumpingAndThenDropsNoMoreThanItsStock) {
  TestWorld world(workers("blind", "stock = 5\ndrop_chance = 1\nspeed = 20\ntrail_lifetime = 600"));
  world.must(drop_food({70, 64.5}, 100, 2));
  world.must(facing(spawn("other", {60, 60}), 0));
  world.run(40);
  EXPECT_EQ(world.only(other).load, 0) << "it passed 2.5 cells from the edge";
  world.must(removal({64, 64}, 60));
  world.must(facing(spawn("other", {60, 64.5}), 0));
  world.run(60);
  EXPECT_GT(world.only(other).load, 0);
  int marks = 0;
  for (int x = 0; x < 128; x++) marks += world.strength(LAYER_FOOD, x, 64) > 0 ? 1 : 0;
  EXPECT_EQ(marks, 5);
}

TEST(Instinct, AntennaeTurnByTheGreatestTurnTowardTheStrongestSensor) {
  const std::string feeler =
      workers("antennae", "antenna_reach = 5\nantenna_angle = 53\nturn = 20");
  EXPECT_NEAR(turn_toward(feeler, {63.5, 64.5}), 20, 0.1);
  EXPECT_NEAR(turn_toward(feeler, {63.5, 56.5}), -20, 0.1);
  EXPECT_EQ(turn_toward(feeler, {65.5, 60.5}), 0);
}

TEST(Instinct, AntennaeMakeAQuarterTurnAtTheEdge) {
  TestWorld world(workers("antennae"), {"world.wrap=false"});
  world.must(facing(spawn("other", {120, 60}), 0));
  world.run(30);
  EXPECT_NEAR(std::abs(degrees(world.only(other))), 90, 0.1);
}

TEST(Instinct, WithACompassOnlyLadenAntsLayAndAnObstacleStopsThatFor100Ticks) {
  TestWorld world(
      "[species.other]\nmind = 'antennae'\ncompass = true\nwander = 0\nreturn_wander = 0\n"
      "[[colony]]\nspecies = 'other'\nnest = [{x = 20, y = 60}]",
      {"nest.ants=0"});
  world.must(drop_food({70, 60}, 100));
  world.must(facing(spawn("other", {20, 60}), 0));
  ASSERT_TRUE(world.run_until([&] { return world.only(other).load > 0; }, 300));
  EXPECT_EQ(world.strength(LAYER_HOME, 45, 60), 0);
  world.must(draw_ground(v1::GROUND_ROCK, {{50, 20}, {50, 100}}, 2));
  ASSERT_TRUE(world.run_until([&] { return world.only(other).confusion < 0; }, 300));
  EXPECT_GT(world.strength(LAYER_FOOD, 58, 60), 0);
  const std::uint64_t bumped_at = world.tick();
  world.run(60);
  const Spot wandered = place_of(world.only(other));
  EXPECT_EQ(world.strength(LAYER_FOOD, static_cast<int>(wandered.x), static_cast<int>(wandered.y)),
            0);
  ASSERT_TRUE(world.run_until([&] { return world.only(other).confusion == 0; }, 100));
  EXPECT_NEAR(static_cast<double>(world.tick() - bumped_at), 100, 2);
}

TEST(Instinct, AnArtistPaintsARadiusOf2AndTurns30DegreesToATrail4AwayAt60) {
  TestWorld world(workers("artist", "turn_chance = 0"));
  world.must(facing(spawn("other", {40.5, 60.5}), 0));
  world.run(60);
  for (const int y : {58, 62}) EXPECT_GT(world.strength(LAYER_HOME, 48, y), 0);
  for (const int y : {57, 63}) EXPECT_EQ(world.strength(LAYER_HOME, 48, y), 0);

  world.must(removal({64, 64}, 60));
  world.must(paint("home", {{92.1F, 93.9F}, {92.9F, 93.9F}}, 1.5));
  world.must(facing(spawn("other", {90.5, 90.5}), 0));
  world.run(1);
  EXPECT_NEAR(degrees(world.only(other)), 30, 0.1);
}

TEST(Instinct, AStockDwindlesAtItsRateHoweverLongItLasts) {
  for (const int seconds : {600, 3600}) {
    const std::string lasts = fmt::format("stock_lasts = {}\n", seconds);
    TestWorld foragers("[species.ant]\nwander = 0\n" + lasts + nest(10, 10));
    TestWorld artists(workers("artist", "turn_chance = 0\n" + lasts));
    for (const auto& [world, name, species] :
         {std::tuple(&foragers, "ant", 0), {&artists, "other", other}}) {
      world->must(set_parameter(fmt::format("species.{}.speed", name), 2));
      world->must(facing(spawn(name, {10, 10}), 0));
      for (int tick = 0; tick < 150; tick++) world->step();
      const double before = world->only(species).stock;
      for (int tick = 0; tick < 600; tick++) world->step();
      EXPECT_NEAR(1 - world->only(species).stock / before, 20.0 / seconds, 3.0 / seconds) << name;
    }
  }
}

TEST(Instinct, AnArtistsSwitchesFadeItsTrailAndLetItFeed) {
  for (const bool is_on : {false, true}) {
    TestWorld world(workers(
        "artist",
        fmt::format(
            "turn_chance = 0\nstock_lasts = 2\ntrail_lifetime = 3600\nfading = {0}\nfeeding = {0}",
            is_on)));
    world.must(drop_food({70, 10.5}, 100));
    world.must(facing(spawn("other", {10, 10.5}), 0));
    world.run(260);
    EXPECT_EQ(world.strength(LAYER_HOME, 50, 10) < world.strength(LAYER_HOME, 20, 10) / 2, is_on);
    EXPECT_EQ(world.strength(LAYER_FOOD, 63, 10) > 0, is_on);
  }
}

TEST(Instinct, EveryKindOfWorkerSharesAWorldObeysAttackScentAndIsSaved) {
  const std::vector<std::string> minds = {"blind", "antennae", "artist"};
  std::string toml =
      "[layout]\nspecies = ['ant', 'blind', 'antennae', 'artist']\n[paint]\ncost = 0\n";
  for (const std::string& mind : minds) toml += fmt::format("[species.{0}]\nmind = '{0}'\n", mind);
  const std::array<Spot, 4> homes = {{{24, 24}, {104, 24}, {24, 104}, {104, 104}}};
  for (const Spot& home : homes) toml += nest(home.x, home.y, "ants = 60");
  TestWorld world(toml);
  for (int colony = 1; colony <= 4; colony++) {
    EXPECT_EQ(world.count(static_cast<int>(world.colony(colony).species())), 60);
    world.must(paint("attack", {homes.at(colony - 1), {64, 64}}, 16, colony));
  }
  world.run(120);
  for (int colony = 1; colony <= 4; colony++) {
    EXPECT_GT(world.count_near(static_cast<int>(world.colony(colony).species()), {64, 64}, 30), 30)
        << colony;
  }
  world.run(380);
  for (const std::string& mind : minds)
    EXPECT_GT(world.total("deaths_" + mind + "_war"), 0) << mind;
  EXPECT_TRUE(world.survives_saving(40));
}

TEST(Instinct, APresetSetsItsValuesAndOnlyWorkersCanMakeAColony) {
  EXPECT_EQ(load_scenario("blind-foragers", {"preset=endless-loop"})
                .settings.number("species.blind.stock"),
            0);
  const auto refusal = [](const std::string& toml, const std::vector<std::string>& overrides = {}) {
    try {
      parse_scenario(toml, "a.toml", overrides);
    } catch (const InputError& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  EXPECT_THAT(refusal("base = 'blind-foragers'", {"preset=quick"}),
              HasSubstr("the presets are fast-and-forgetful"));
  EXPECT_THAT(refusal("[[preset]]\nname = 'x'\nset.world.width = 99"),
              HasSubstr("a.toml:1: world.width cannot change"));
  EXPECT_THAT(
      refusal("[layout]\nspecies = 'prey'"),
      HasSubstr("a.toml:2: a colony's species must be one of workers; the choices are ant"));
}

}  // namespace
}  // namespace formicary::test
