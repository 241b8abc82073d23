// Designs, estimates and searches, and what a scenario measures and does by itself.
#include <fmt/format.h>

#include "common/error.hpp"
#include "lab/design.hpp"
#include "lab/design_file.hpp"
#include "lab/estimate.hpp"
#include "lab/run.hpp"
#include "lab/search.hpp"
#include "lab/tune.hpp"
#include "tests/support/process.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

auto refuses(const std::string& cause) {
  return testing::ThrowsMessage<InputError>(HasSubstr(cause));
}

TEST(Design, ATableFromASpreadsheetReadsAsACleanOne) {
  const std::vector<Cells> expected = {{"0.5", "1", "1200"}, {"1.25", "0", "30"}};
  for (const char* text :
       {"Run,nest.upkeep,world.wrap,nest.ants,Notes\n1,0.5,true,1200,ask\n2,1.25,false,30",
        "\xef\xbb\xbfnest.upkeep;world.wrap;nest.ants\r\n;;\r\n0,5;TRUE;"
        "1200\r\n\r\n1,250;FALSE;30,00\r\n;;\r\n",
        "sep=;\nMy design, second try;;\n\n\"Nest.Upkeep\" ; "
        "world.wrap;nest.ants;\n,5;1;1,2E+03;\n# a note\n1,25;0;30;",
        "nest.upkeep\tworld.wrap\tnest.ants\r0.5\t1\t1200\r1.250\t0\t30\r",
        "nest.upkeep,world.wrap,nest.ants\n\"0,5\",1,1200\n\"1,25\",0,30\n"}) {
    const Design design = parse_design(text, "d.csv", Settings());
    EXPECT_THAT(design.keys, ElementsAre("nest.upkeep", "world.wrap", "nest.ants")) << text;
    EXPECT_EQ(design.points, expected) << text;
  }
  EXPECT_THAT(parse_design("nest.upkeep\n0,5\n2\n", "d.csv", Settings()).points,
              ElementsAre(Cells{"0.5"}, Cells{"2"}));
}

TEST(Design, ReadsAlikeAsOtherProgramsSaveIt) {
  for (const char* text :
       {",nest.upkeep,nest.ants\n0,5.0,100\n1,10.0,200\n",
        "\"\",\"nest.upkeep\",\"nest.ants\"\n\"1\",5,100\n\"high\",10,200\n",
        "nest.upkeep,nest.ants,notes\n5,100,total\n10,200,\n",
        "Unnamed: 0,nest.upkeep,nest.ants\n0,5,100\n1,10,200\n",
        "# nest.upkeep,nest.ants\n5.0e+00,1.0e+02\n1.0e+01,2.0e+02\n",
        "# nest.upkeep nest.ants\n5.0e+00 1.0e+02\n1.0e+01 2.0e+02\n",
        "# nest.ants,nest.upkeep\nnest.upkeep,nest.ants\n5,100\n10,200\n",
        "Trial\n[run number],nest.upkeep,nest.ants,[step]\n1,5,100,0\n2,10,200,0\n1,5,100,1\n",
        "name,nest.upkeep,nest.ants\nlow,5,100\naverage,10,200\nTotal,15,300\n",
        "nest.upkeep;nest.ants\n5;100\n10;200\nTOTAL:;300\n"}) {
    const Design design = parse_design(text, "d.csv", Settings());
    EXPECT_THAT(design.keys, ElementsAre("nest.upkeep", "nest.ants")) << text;
    EXPECT_THAT(design.points, ElementsAre(Cells{"5", "100"}, Cells{"10", "200"})) << text;
  }
}

TEST(Design, SeedsAreTakenExactlyFromAColumnOrAList) {
  Design table =
      parse_design("seed,nest.ants\n18446744073709551615,1\n1.1e+01,2", "d.csv", Settings());
  EXPECT_THAT(table.take_seeds(), ElementsAre(18446744073709551615U, 11));
  EXPECT_THAT(table.overrides(1), ElementsAre("nest.ants=2"));
  Design list;
  list.vary("seed=3:5:2", Settings());
  list.vary("nest.ants=1,2", Settings());
  EXPECT_THAT(list.take_seeds(), ElementsAre(3, 3, 5, 5));
}

TEST(Design, WhatCannotBeReadSurelyIsRefusedWithItsLine) {
  for (const auto& [text, cause] :
       {std::pair("nest.energy;nest.ants\n\n1,500;3", "d.csv:3: \"1,500\" could be a decimal"),
        {"nest.energy;nest.upkeep\n1.500;0,5", "\"1.500\" could be"},
        {"nest.energy;nest.ants\n1.500;200", "\"1.500\" could be"},
        {",nest.ants\n0.5,2", "\"0.5\" is in a column that has no key"},
        {"name,nest.ants\na,2\nb,4\nAverage,3", "d.csv:4: this could be a point"},
        {"name,nest.ants\na,2\nb,4\nMean,3\nTotal,6", "d.csv:4: this could be a point"},
        {",nest.ants\n0,10\n1,30\n,40", "d.csv:4: this could be a point"},
        {"id,nest.ants\n0,10\n1,30\nSumme,40", "d.csv:4: this could be a point"},
        {"id;nest.energy\n1.1;1.500", "\"1.500\" could be"},
        {"seed\n1.5", "a seed is a whole number"},
        {"nest.upkep,nest.ants\n1,2", "d.csv:1: unknown key \"upkep\""},
        {"nest.upkep\n1", "did you mean \"upkeep\""},
        {"nest.upkeep,nest.ants\n0,5,3", "d.csv:2: \"3\" is in a column that has no key"},
        {"nest.upkeep,nest.ants\n1", "no value for nest.ants"},
        {"nest.ants\n2.5", "must be a whole number"},
        {"nest.ants\n\"2", "quotation mark"},
        {"nest.ants\n#DIV/0!\n2", "d.csv:2: nest.ants must be a number"},
        {"nest.ants\n", "no line of values"},
        {"", "needs a line of keys"}})
    EXPECT_THAT([content = text] { parse_design(content, "d.csv", Settings()); }, refuses(cause));
}

TEST(Design, RangesTakeInBothEndsAndCrossWithLists) {
  Design design;
  design.vary("species.ant.follows_prey=-0.3:0.3:0.1", Settings());
  design.vary("world.wrap=true, false", Settings());
  ASSERT_EQ(design.points.size(), 14U);
  EXPECT_THAT(design.overrides(7), ElementsAre("species.ant.follows_prey=0", "world.wrap=0"));
  EXPECT_THAT(design.points.back(), ElementsAre("0.3", "0"));
  EXPECT_THAT([&] { Design().vary("nest.energy=1:1000000:0.001", Settings()); },
              refuses("at most 1000000 runs"));
  EXPECT_THAT([&] { design.vary("world.wrap=1", Settings()); }, refuses("varied twice"));
  EXPECT_THAT([&] { Design().vary("nest.ants=5:5:40", Settings()); }, refuses("step is larger"));
}

TEST(Estimate, HasStudentsInterval) {
  const Estimate estimate = estimate_from({1, 2, 3, 4, 5});
  EXPECT_EQ(estimate.mean, 3);
  EXPECT_NEAR(estimate.margin, 2.7764 * std::sqrt(0.5), 1e-4);
}

TEST(Search, EvolutionComesNearerToAPeakThanRandomSearchWithinTheSameBudget) {
  const Candidate peak = {0.2, 0.9, 0.7, 0.1, 0.35, 1};
  const auto miss = [&](const Candidate& candidate) {
    double squares = 0;
    for (std::size_t side = 0; side < peak.size(); side++)
      squares += std::pow(candidate[side] - peak[side], 2);
    return std::sqrt(squares);
  };
  for (std::uint64_t seed = 1; seed <= 7; seed++) {
    std::size_t judged = 0;
    const Objective objective = [&](const std::vector<Candidate>& candidates) {
      std::vector<double> scores(candidates.size());
      std::ranges::transform(candidates, scores.begin(),
                             [&](const Candidate& one) { return -miss(one); });
      judged += candidates.size();
      return scores;
    };
    EXPECT_LT(miss(evolve(Candidate(6, 0.5), 300, seed, objective)),
              miss(search_at_random(6, 300, seed, objective)) / 2);
    EXPECT_EQ(judged, 600U);
  }
}

TEST(Search, AParameterKeepsToItsRangeAndGoesByRatiosOverAWideOne) {
  EXPECT_EQ(TunedParameter("nest.ants=1:10000", Settings()).value_at(0.5), 100);
  EXPECT_EQ(TunedParameter("nest.ants=0:9", Settings()).value_at(0.3), 3);
  EXPECT_EQ(TunedParameter("species.ant.radius", Settings()).value_at(1), 0.4);
  EXPECT_THAT([] { TunedParameter("species.ant.radius=0.2:2", Settings()); },
              refuses("from 0.1 to 0.4"));
}

TEST(LabRuns, AGateCountsCrossingsEitherWayFromItsTime) {
  TestWorld world(
      "[species.ant]\nwander = 0\n[[gate]]\nname = 'all'\npoints = [[60, 50], [60, 70]]\n"
      "[[gate]]\nname = 'late'\npoints = [[60, 70], [60, 50]]\nat = 1.5\n" +
      nest(10, 10));
  world.must(facing(spawn("ant", {55, 55}), 0));
  world.must(facing(spawn("ant", {80, 65}), 180));
  world.must(facing(spawn("ant", {55, 72}), 0));
  world.run(100);
  EXPECT_EQ(world.total("crossings_all"), 2);
  EXPECT_EQ(world.total("crossings_late"), 1);
}

TEST(LabRuns, MeasuringNeverChangesARun) {
  const std::string plain = nest(40, 60, "ants = 80") + "[[pile]]\nx = 70\ny = 60\nenergy = 60\n";
  const Scenario measured =
      parse_scenario(plain +
                         "name = 'p'\n[[gate]]\nname = 'g'\npoints = [[55, 0], [55, 120]]\n"
                         "[stop]\nwhen = 'pile_p_left'\nat_most = 0.2\nat = 60",
                     "a.toml");
  Game watched(program(), measured);
  Observer observer(measured);
  run(watched, observer, {ticks_for(measured, {})});
  const std::vector<std::optional<double>> values = observer.values(watched);
  EXPECT_LT(watched.tick(), 1800U);
  EXPECT_NEAR(values[observer.index_of("pile_p_left")].value_or(1), 0.15, 0.051);
  EXPECT_LT(values[observer.index_of("pile_p_half_gone")].value_or(99),
            values[observer.index_of("seconds")]);
  EXPECT_EQ(values[observer.index_of("share_g")], 1);
  Game unwatched(program(), parse_scenario(plain, "a.toml"));
  while (unwatched.tick() < watched.tick()) unwatched.step();
  EXPECT_EQ(unwatched.audit().hash, watched.audit().hash);
}

TEST(LabRuns, TimedChangesComeOnTimeAndOutlastASave) {
  TestWorld world(
      "[[wall]]\nx = 33\ny = 34\nwidth = 5\nheight = 3\nat = 1\n[[pile]]\nx = 90\ny = 90\nenergy = "
      "7\nat = 1\n"
      "[[event]]\nat = 1\nset.nest.upkeep = 3\n");
  const auto rocks = [&] {
    return std::ranges::count(
        world.world().draw({{{PICTURE_TERRAIN, 0, {1, 1}}}})[0].substr(0, TILE_SAMPLES),
        GROUND_ROCK);
  };
  world.run(30);
  EXPECT_EQ(rocks(), 0);
  EXPECT_TRUE(world.survives_saving(1));
  EXPECT_EQ(rocks(), 15);
  EXPECT_EQ(world.total("energy_gifts"), 7);
  EXPECT_EQ(world.settings().number("nest.upkeep"), 3);
  EXPECT_THAT([] { parse_scenario("[[pile]]\nx = 900\ny = 9\nat = 5", "a.toml"); },
              refuses("at 5 s is outside the world"));
}

TEST(LabRuns, ATimedPileFollowsOverridesAndEndsTheRunIfItCannotBePlaced) {
  const std::string pile = "[[pile]]\nx = 90\ny = 90\nat = 0.1\n";
  TestWorld world(pile, {"food.energy=11"});
  world.run(5);
  EXPECT_EQ(world.total("energy_gifts"), 11);
  const Scenario buried =
      parse_scenario(pile + "[[wall]]\npoints = [[80, 90], [99, 90]]\nwidth = 4", "a.toml");
  Game doomed(program(), buried);
  Observer observer(buried);
  EXPECT_THAT([&] { run(doomed, observer, {9}); },
              refuses("at tick 3, a timed change failed: that place is rock"));
}

TEST(LabRuns, PoorFoodGivesASmallerLoadAndAWeakerTrail) {
  std::vector<double> trails;
  for (const double richness : {1.0, 0.5}) {
    TestWorld world(
        fmt::format("[species.ant]\nwander = 0\nreturn_wander = 0\n[[pile]]\nx = 70\ny = "
                    "60.5\nrichness = {}\n{}",
                    richness, nest(10, 10)));
    world.must(facing(spawn("ant", {60, 60.5}), 0));
    world.run(50);
    EXPECT_EQ(world.only(ant_species).load, 1000 * richness);
    trails.push_back(world.strength(LAYER_FOOD, 62, 60));
  }
  EXPECT_NEAR(trails[1] / trails[0], 0.5, 0.05);
}

TEST(LabRuns, TheLandCanKeepItsSeedWhileBehaviourHasAnother) {
  const auto state_of = [](int land, std::uint64_t seed) {
    return TestWorld("[terrain]\nrelief = true\n[layout]\ncolonies = 1",
                     {fmt::format("terrain.seed={}", land)}, seed)
        .capture()
        .world;
  };
  EXPECT_EQ(state_of(5, 1).terrain, state_of(5, 2).terrain);
  EXPECT_NE(state_of(5, 1).pools[0], state_of(5, 2).pools[0]);
  EXPECT_NE(state_of(5, 1).terrain, state_of(6, 1).terrain);
}

TEST(ScenarioBase, IsReadFirstFromBesideTheFileAndCannotGoInACircle) {
  const TemporaryFolder folder;
  folder.write("inner.toml", "base = 'wall'\n[nest]\nupkeep = 2\nradius = 3");
  const Scenario scenario =
      load_scenario(folder.write("outer.toml", "base = 'inner.toml'\nnest.upkeep = 4"));
  EXPECT_EQ(scenario.settings.number("nest.upkeep"), 4);
  EXPECT_EQ(scenario.settings.number("nest.radius"), 3);
  EXPECT_EQ(scenario.walls.size(), 1U);
  EXPECT_THAT([&] { load_scenario(folder.write("loop.toml", "base = 'loop.toml'")); },
              refuses("or in a circle"));
}

}  // namespace
}  // namespace formicary::test
