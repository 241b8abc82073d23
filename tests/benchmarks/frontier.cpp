// Whether latecomers and absentees can live in `frontier`. FORMICARY_SEEDS lists the seeds.
#include <fmt/format.h>

#include <sstream>

#include "host/computer_seats.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

constexpr std::uint64_t minute = 1800;
constexpr std::uint64_t absentee = 101;

/// The free site that is nearest to a colony's.
int site_beside(const Game& world, int colony) {
  const auto spot_of = [&](int number) {
    const v1::SavedPlan& plan = world.roster().game.plans(number - 1);
    return Spot{static_cast<float>(plan.x()), static_cast<float>(plan.y())};
  };
  std::vector<int> free;
  for (int number = 1; number <= world.roster().slots; number++) {
    if (!world.roster().colonies.at(number).is_active()) free.push_back(number);
  }
  return std::ranges::min(free, {},
                          [&](int number) { return distance(spot_of(number), spot_of(colony)); });
}

TEST(MeasureFrontier, ANewcomerAndAnAbsenteeOutliveTheirNeighbours) {
  const char* seeds = std::getenv("FORMICARY_SEEDS");  // NOLINT(concurrency-mt-unsafe): only read
  std::istringstream list(seeds == nullptr ? "1 2 3 4 5" : seeds);
  for (Scenario scenario = load_scenario("frontier"); list >> scenario.seed;) {
    Game world(program(), scenario);
    ComputerSeats computers;
    const auto play = [&](std::uint64_t ticks) {
      for (std::uint64_t done = 0; done < ticks; done++) play_a_tick(world, computers);
    };
    const auto report = [&](int number, std::uint64_t id) {
      const v1::Statistics statistics = world.statistics();
      const auto colony = std::ranges::find(statistics.colonies(), number, &v1::Colony::number);
      const bool is_alive = world.roster().colonies.at(number).id == id && !colony->finished();
      EXPECT_TRUE(is_alive) << "seed " << scenario.seed;
      return is_alive
                 ? fmt::format("{} ants, {} nests, {:.0f} energy stolen", colony->ants(),
                               colony->nests(), world.household(number, 0, {}).books().stolen())
                 : "dead";
    };
    const auto home = static_cast<int>(world.apply(by(absentee, join("Ada"))).colony());
    const int rusher = site_beside(world, home);
    ASSERT_EQ(world.apply(set_computer(rusher, "rush")).reason(), "");
    play(15 * minute);
    world.apply(attendance(absentee, false));
    play(15 * minute);
    const std::uint32_t ants = world.statistics().population(ant_species);
    const auto newcomer = static_cast<int>(world.apply(set_computer(0, "strong")).colony());
    const std::uint64_t id = world.roster().colonies.at(newcomer).id;
    play(45 * minute);
    fmt::print("seed {}: {} ants when the newcomer came; newcomer: {}; absentee: {}\n",
               scenario.seed, ants, report(newcomer, id), report(home, absentee));
  }
}

}  // namespace
}  // namespace formicary::test
