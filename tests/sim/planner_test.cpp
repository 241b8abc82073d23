// Planners: their memories, tasks and paths. Crops grow only on soil, so reef is bare ground here.
#include <fmt/format.h>

#include <algorithm>
#include <queue>
#include <random>
#include <set>

#include "common/error.hpp"
#include "scenario/landscape.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/saves.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;

constexpr int planner = 4;

std::string ground(const char* kind, int x, int y, int width, int height) {
  return fmt::format("[[wall]]\nground = '{}'\nx = {}\ny = {}\nwidth = {}\nheight = {}\n", kind, x,
                     y, width, height);
}

/// A bare world in which all soil has grass, which does not regrow.
std::string garden(const std::string& species, const std::string& more = "") {
  return "[garden]\ngrass = 1\nbed_radius = 8\nregrowth = 86400\n[species.p]\nmind = "
         "'planner'\nupkeep = 0\nmoving_cost = 0\n" +
         species + "\n" + ground("reef", 0, 0, 128, 128) + more;
}

v1::Mind mind_of(Game& world, const CreatureRow& row) {
  return world.world().minds({id_of(row)}).at(id_of(row));
}

std::string tasks_of(const v1::Mind& mind) {
  std::string names;
  for (const v1::Mind::Task& task : mind.tasks()) names += task.name() + " ";
  return names;
}

int memories_of(const v1::Mind& mind, const std::string& what) {
  return static_cast<int>(std::ranges::count(mind.memories(), what, &v1::Mind::Memory::what));
}

TEST(Planning, AForagerStoresEveryPlantAndThenLeavesInsteadOfCirclingOverStaleMemories) {
  TestWorld world(garden("memory = 12\nhome_x = 50\nhome_y = 60", ground("soil", 60, 59, 3, 3)));
  world.must(spawn("p", {59.5, 60.5}));
  ASSERT_TRUE(world.run_until([&] { return world.total("stored_p") == 9; }, 1800));
  EXPECT_EQ(world.total("energy_stored"), 9);
  std::set<std::pair<int, int>> visited;
  for (int look = 0; look < 150; look++, world.run(6))
    visited.insert({world.only(planner).x / CELL, world.only(planner).y / CELL});
  EXPECT_EQ(memories_of(mind_of(world, world.only(planner)), "grass"), 0);
  EXPECT_GT(visited.size(), 80U);
  EXPECT_EQ(world.total("picked_p"), 9);
}

TEST(Planning, TwoThatStartAsOneShareNoPlantAndNeitherShadowsTheOther) {
  TestWorld world(garden("tasks = ['search', 'take', 'consume']", ground("soil", 50, 50, 20, 20)));
  for (int twin = 0; twin < 2; twin++) world.must(facing(spawn("p", {60.5, 60.5}), 0));
  world.run(4);
  EXPECT_EQ(world.total("picked_p"), 1);
  int together = 0;
  std::map<std::uint64_t, int> laden;
  for (int tick = 0; tick < 600; tick++, world.run(1)) {
    const std::vector<CreatureRow> twins = world.creatures(planner);
    together += distance(place_of(twins[0]), place_of(twins[1])) < 1.5 ? 1 : 0;
    for (const CreatureRow& twin : twins) laden[id_of(twin)] += twin.load > 0 ? 1 : 0;
  }
  EXPECT_LT(together, 150);
  EXPECT_GT(std::min(laden.begin()->second, laden.rbegin()->second), 50);
}

TEST(Planning, AWalkerSearchesOnceForAnIslandThatAFlierEmpties) {
  // A yard around a moat around some grass, which is therefore nearly always in sight.
  const std::string island = ground("rock", 50, 50, 17, 17) + ground("reef", 52, 52, 13, 13) +
                             ground("water", 55, 55, 7, 7) + ground("soil", 56, 56, 5, 5);
  for (const bool flies : {false, true}) {
    TestWorld world(garden(
        fmt::format("tasks = ['search', 'take', 'consume']\nsight = 4\nmemory = 5\nflies = {}",
                    flies),
        island));
    world.must(spawn("p", {53.5, 58.5}));
    world.run(1200);
    EXPECT_EQ(world.total("picked_p"), flies ? 25 : 0);
    EXPECT_EQ(world.total("paths_not_found"), flies ? 0 : 1);
    EXPECT_EQ(world.total("path_searches"), flies ? 0 : 1);
  }
}

TEST(Planning, GrazersOnAnEvenLawnDriftInNoDirection) {
  Game world(
      program(),
      parse_scenario(
          "[world]\nwidth = 768\nheight = 768\n[garden]\ngrass = 1\nbed_radius = 8\n"
          "[species.p]\nmind = 'planner'\ncount = 1500\ntasks = ['search', 'take', 'consume']",
          "lawn.toml"));
  std::map<std::uint64_t, Spot> starts;
  for (const CreatureRow& row : world.world().creatures(planner))
    starts[id_of(row)] = place_of(row);
  while (world.tick() < 300) world.step();
  std::array<double, 2> sum{};
  double squares = 0;
  for (const CreatureRow& row : world.world().creatures(planner)) {
    const double east = std::remainder(place_of(row).x - starts[id_of(row)].x, 768);
    const double south = std::remainder(place_of(row).y - starts[id_of(row)].y, 768);
    sum = {sum[0] + east, sum[1] + south};
    squares += (east * east + south * south) / 2;
  }
  EXPECT_GT(squares / 1500, 4) << "they have moved";
  for (const double drift : sum)
    EXPECT_LT(std::abs(drift), 3 * std::sqrt(squares)) << "three standard errors";
}

TEST(Planning, MemoryIsBoundedAndWhatIsRecalledOutlastsWhatIsNewer) {
  TestWorld world(
      garden("tasks = ['look']\nmemory = 6\nsight = 3", ground("soil", 50, 50, 20, 20)));
  world.must(spawn("p", {60.5, 60.5}));
  world.run(1);
  const v1::Mind first = mind_of(world, world.only(planner));
  ASSERT_EQ(first.memories_size(), 2);
  EXPECT_EQ(first.memories(0).where().x(), 60U) << "the nearest is at the front";
  world.run(10);
  EXPECT_EQ(mind_of(world, world.only(planner)).memories_size(), 6);

  TestWorld searching(
      garden("tasks = ['search', 'take', 'consume']\nmemory = 6", ground("soil", 50, 50, 20, 20)));
  searching.must(spawn("p", {60.5, 60.5}));
  EXPECT_TRUE(searching.run_until(
      [&] {
        if (searching.tick() == 0) return false;
        const v1::Mind mind = mind_of(searching, searching.only(planner));
        return mind.memories_size() == 6 && mind.memories(0).recall_score() > 2;
      },
      200));
}

TEST(Planning, DangerInterruptsAWalkHomeWhichThenResumes) {
  TestWorld world(garden(
      "home_x = 100\nhome_y = 60\nsight = 5\n[species.predator]\nspeed = 0\ndamage = 0\nradius = 1",
      ground("soil", 60, 60, 1, 1)));
  world.must(spawn("p", {60.5, 60.5}));
  world.must(spawn("predator", {80, 60.5}));
  world.run(2);
  ASSERT_TRUE(world.run_until(
      [&] { return tasks_of(mind_of(world, world.only(planner))) == "master forage walk flee "; },
      300));
  const float turned_at = place_of(world.only(planner)).x;
  world.run(30);
  EXPECT_LT(place_of(world.only(planner)).x, turned_at - 3);
  world.must(removal({80, 60.5}, 2));
  EXPECT_TRUE(world.survives_saving(5));
  ASSERT_TRUE(world.run_until([&] { return world.total("stored_p") == 1; }, 400));
  EXPECT_LT(distance(place_of(world.only(planner)), {100.5, 60.5}), 3);
}

TEST(Planning, OnlyOneOfTheSameGroupIsToldWhereFoodIs) {
  for (const int group : {1, 2}) {
    TestWorld world(garden(fmt::format("tasks = ['look']\nsight = 5\ngroup = 1\n[species.q]\nmind "
                                       "= 'planner'\ntasks = ['look']\nsight = 2\ngroup = {}",
                                       group),
                           ground("soil", 64, 60, 1, 1)));
    world.must(spawn("p", {60.5, 60.5}));
    world.must(spawn("q", {59.5, 60.5}));
    world.run(10);
    const v1::Mind mind = mind_of(world, world.only(planner + 1));
    ASSERT_EQ(memories_of(mind, "grass"), group == 1 ? 1 : 0);
    if (group == 2) continue;
    EXPECT_EQ(mind.memories(0).task(), "listen");
    EXPECT_EQ(mind.memories(0).where().x(), 64U);
  }
}

TEST(Planning, PlantsRegrowAndTracksFade) {
  TestWorld world(garden("tasks = ['take']\ntracks = true", ground("soil", 60, 60, 1, 1)),
                  {"garden.regrowth=2", "garden.tracks=1"});
  const auto seen = [&](int channel) {
    return world.world().draw(
        {{{PICTURE_GARDEN, 0, {1, 1}}}})[0][channel * TILE_SAMPLES + 28 * TILE + 28];
  };
  EXPECT_EQ(seen(0), CROP_GRASS);
  world.must(spawn("p", {60.5, 60.5}));
  world.run(2);
  EXPECT_EQ(std::pair(seen(0), seen(1)), (std::pair<char, char>(CROP_NONE, 4)));
  world.must(removal({60, 60}, 5));
  world.run(60);
  EXPECT_EQ(std::pair(seen(0), seen(1)), (std::pair<char, char>(CROP_GRASS, 0)));
}

int dijkstra(const Terrain& terrain, const Problem& problem) {
  std::vector<bool> is_done(terrain.ground.size());
  std::priority_queue<std::pair<int, TilePlace>> open;
  for (open.emplace(0, problem.from); !open.empty();) {
    const auto [saving, cell] = open.top();
    open.pop();
    if (cell == problem.to) return -saving;
    if (is_done[terrain.index(cell.x, cell.y)]) continue;
    is_done[terrain.index(cell.x, cell.y)] = true;
    for (int step = 0; step < 9; step++) {
      const int x = cell.x + step % 3 - 1;
      const int y = cell.y + step / 3 - 1;
      if (terrain.is_open(x, y) && terrain.is_open(x, cell.y) && terrain.is_open(cell.x, y))
        open.emplace(saving - (step % 2 == 0 ? DIAGONAL_COST : STRAIGHT_COST),
                     TilePlace{(x + 64) % 64, (y + 64) % 64});
    }
  }
  return 0;
}

TEST(Planning, PathsAreAsShortAsDijkstrasOnGeneratedMaps) {
  for (unsigned seed = 1; seed <= 4; seed++) {
    std::mt19937 luck(seed);
    const auto below = [&](unsigned end) { return static_cast<int>(luck() % end); };
    std::string toml = fmt::format(
        "[world]\nwidth = 64\nheight = 64\nwrap = {}\n[planning]\nslots = 3\n", seed % 2 == 0);
    for (int wall = 0; wall < 90; wall++) {
      const int length = 3 + below(10);
      toml += ground(wall % 3 == 0 ? "water" : "rock", below(52), below(52),
                     wall % 2 == 0 ? length : 1, wall % 2 == 0 ? 1 : length);
    }
    const Scenario scenario = parse_scenario(toml, "maze.toml");
    const Terrain terrain = make_terrain(scenario);
    std::vector<Problem> problems;
    std::vector<int> expected;
    while (problems.size() < 40) {
      const Problem problem{{below(64), below(64)}, {below(64), below(64)}};
      if (!terrain.is_open(problem.from.x, problem.from.y)) continue;
      problems.push_back(problem);
      expected.push_back(dijkstra(terrain, problem));
    }
    EXPECT_EQ(planned_costs(scenario, problems), expected) << "seed " << seed;
    EXPECT_GT(std::ranges::count(expected, 0), 0) << "some have no path";
  }
}

TEST(Planning, TheGardenRunsOnFromASaveAndADamagedMindIsRefused) {
  Game world(program(), load_scenario("garden"));
  while (world.tick() < 301) world.step();
  Parts parts = parts_of(world);
  Game copy(program(), decoded(parts).state, {.group_size = 7});
  for (Game* each : {&world, &copy}) {
    while (each->tick() < 400) each->step();
  }
  EXPECT_EQ(copy.audit().hash, world.audit().hash);
  EXPECT_EQ(world.audit().energy_error, 0);
  std::ranges::find_if(parts, [](const v1::Part& part) { return part.rows().minds_size() > 0; })
      ->mutable_rows()
      ->mutable_minds(0)
      ->add_path(8);
  EXPECT_THROW(decoded(parts), DamagedError);
}

TEST(SpeciesFile, CanChangeWhatItsBaseSaysButNotOvercrowdOrDrownAHome) {
  const Settings settings =
      parse_scenario("base = 'garden'\n[species.bee]\nfood = 'grass'", "a.toml").settings;
  EXPECT_THAT(settings.species().at(settings.species_index("bee")).foods,
              testing::ElementsAre("grass"));
  EXPECT_THAT(
      [] { load_scenario("garden", {"species.garden_ant.count=4001"}); },
      testing::ThrowsMessage<InputError>(HasSubstr("at most 4000 planners can share homes")));
  EXPECT_THAT(
      [] {
        lay_out(parse_scenario("base = 'garden'\n" + ground("water", 78, 58, 4, 4), "a.toml"));
      },
      testing::ThrowsMessage<InputError>(HasSubstr("the home of garden_ant is in rock or water")));
}

TEST(SpeciesFile, AnUnknownMindTaskFoodOrBodyIsRefusedWithTheChoices) {
  for (const auto& [line, cause] :
       {std::pair(
            "mind = 'dreamer'",
            "the choices are forager, queen, grazer, hunter, planner, blind, antennae, artist"),
        {"mind = 'planner'\ntasks = ['search', 'nap']",
         ":3: unknown task \"nap\"; the choices are wait, look, step, move, swap, store, consume, "
         "walk, idle, search, take, forage"},
        {"mind = 'planner'\nfood = 'cake'", "the choices are grass, flowers, mushrooms"},
        {"mind = 'planner'\ntasks = []", "1 to 8 tasks"},
        {"mind = 'grazer'\nfood = 'grass'", "only a planner or a hunter has a food"},
        {"mind = 'hunter'\nbody = 'cat'",
         "the choices are ant, queen, beetle, spider, bee, worm"}}) {
    EXPECT_THAT([text = std::string(line)] { parse_scenario("[species.new]\n" + text, "a.toml"); },
                testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace formicary::test
