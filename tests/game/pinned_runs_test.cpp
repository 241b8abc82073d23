// Runs of a sandbox, a series of matches and an open world, whose hashes are pinned to the rules
// version. A change of behaviour fails here until the version is raised.
#include <map>

#include "common/units.hpp"
#include "game/rules_version.hpp"
#include "lab/run.hpp"
#include "tests/support/eventful_run.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

struct Pins {
  std::uint64_t wrapping_sandbox, bounded_sandbox, matches, open_world;
};

/// Add a row for each new version. A row that has been committed never changes.
Pins pins() {
  const std::map<std::uint32_t, Pins> by_version = {
      {4, {0x2a056874cbfb0635, 0x7e006fae45a0d6dc, 0x2bfc6fd4b9239fc4, 0x5656597c52a9fec7}},
      {5, {0x3293093e84c63ed3, 0xee424d057a0e2062, 0x9aaf34f90082e7ee, 0xb3ab6ca2876e6d39}},
      {6, {0xed36f3e421b33c0a, 0x60e6c1b47d3d9aad, 0x0b248ee4050254be, 0x09aafdce9bc2e61a}},
      {7, {0xe024afc124e78717, 0x865027f9d1e88523, 0xdb23dc4b1bea12e0, 0x0fc034083d46a601}},
      {8, {0xe024afc124e78717, 0x865027f9d1e88523, 0xdb23dc4b1bea12e0, 0x78a968710333274f}},
      {9, {0xe024afc124e78717, 0x865027f9d1e88523, 0xdb23dc4b1bea12e0, 0x78a968710333274f}},
  };
  return by_version.contains(rules_version) ? by_version.at(rules_version) : Pins{};
}

void expect_pinned(std::uint64_t hash, std::uint64_t pinned) {
  EXPECT_EQ(hash, pinned) << std::hex << "it gave 0x" << hash
                          << "; if that is meant, raise rules_version and add a row of pins";
}

constexpr std::uint64_t ada = 101;
constexpr std::uint64_t bo = 203;

/// Takes in each outcome and each second's state, so that what passes leaves its mark too.
class Script {
 public:
  explicit Script(const std::string& toml) : world(toml) {}

  void send(std::initializer_list<v1::Command> commands) {
    for (const v1::Command& command : commands) add(world.apply(command).status());
  }
  void wait(int seconds) {
    for (int second = 0; second < seconds; second++) {
      for (int tick = 0; tick < ticks_per_second; tick++) world.step();
      add(world.audit().hash);
      for (const v1::Event& event : world.take_events()) add(event.kind());
    }
  }
  void raid(std::uint64_t raider, std::uint64_t victim) {
    const v1::Point nest = world.home(world.roster().colony_with(victim)).nests(0).place();
    send({spawn("ant", {nest.x(), nest.y()}, 20, 4, world.roster().colony_with(raider))});
  }

  TestWorld world;
  std::uint64_t hash = 0;

 private:
  void add(std::uint64_t value) { hash = hash_pair(hash, value); }
};

TEST(PinnedRuns, ASandboxUnderAStreamOfCommands) {
  for (const auto& [seed, hash] :
       {std::pair(5U, pins().wrapping_sandbox), {6U, pins().bounded_sandbox}}) {
    const EventfulRun run = eventful_run(program(), seed, 30);
    expect_pinned(run.hash, hash);
    EXPECT_GT(run.unpaid_routes, 0);
    for (const char* name : {"nests_founded", "nests_lost", "refused_scent_tiles"})
      EXPECT_GT(total_of(run.statistics, name), 0) << name;
  }
}

TEST(PinnedRuns, RatedMatchesOfTeams) {
  Script script("[world]\nwidth = 128\n[match]\nlength = 6\nseats = 4\nteams = 2\n");
  script.send({by(ada, join("Ada", 2)), by(ada, join("Ada", 1)), by(bo, join("Bo", 3)),
               by(ada, set_computer(2, "rush"))});
  for (int match = 0; match < 3; match++) {
    script.send({by(ada, ready()), by(bo, ready()), by(ada, standing(paint("food", {{64, 64}}))),
                 by(bo, pause_match()), by(bo, pause_match(true)), by(ada, recall())});
    script.wait(2);
    script.raid(ada, match == 2 ? ada : bo);
    if (match == 1) script.send({attendance(bo, false), by(ada, surrender())});
    script.wait(4);
    script.send({by(ada, rematch())});
  }
  EXPECT_EQ(script.world.roster().game.records().results_size(), 3);
  EXPECT_NE(script.world.roster().game.records().results(2).placings(0).rating_change(), 0);
  expect_pinned(script.hash, pins().matches);
}

TEST(PinnedRuns, AnOpenWorldWithProtectionShelterAbandonmentAndRounds) {
  Script script(
      "[world]\nwidth = 256\nheight = 64\n[nest]\nants = 30\n[score]\nmemory = 5\n"
      "[frontier]\nopen = true\ncomputers = 1\nprotection = 2\nshelter_after = 2\nshelter = 3\n"
      "reprisal = 3\nabandon = 10\nseason = 6\nhomestead = 30\n" +
      nest(20, 32) + nest(90, 32) + nest(160, 32) + nest(220, 32));
  script.send({by(ada, join("Ada")), by(bo, join("Bo")), drop_food({30, 40}, 99)});
  script.wait(1);
  script.send({by(ada, paint("attack", {{5, 5}}, 2, 0)), attendance(ada, false)});
  int seconds_sheltered = 0;
  for (int second = 0; second < 8; second++) {
    script.raid(bo, ada);
    script.wait(1);
    seconds_sheltered += script.world.colony_of(ada).player().sheltered_until() != 0 ? 1 : 0;
  }
  script.wait(3);
  EXPECT_TRUE(script.world.colony_of(ada).finished());
  script.send({by(ada, join("Ada"))});
  script.wait(2);
  EXPECT_EQ(seconds_sheltered, 3);
  EXPECT_EQ(script.world.roster().game.records().results_size(), 2);
  expect_pinned(script.hash, pins().open_world);
}

}  // namespace
}  // namespace formicary::test
