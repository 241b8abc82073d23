// Whether a world is still alive and changing hours later, and what it then costs.
// FORMICARY_SEEDS lists the seeds, and FORMICARY_MINUTES says how long each runs.
#include <fmt/format.h>
#include <sys/resource.h>

#include <ctime>
#include <iterator>
#include <sstream>

#include "host/computer_seats.hpp"
#include "lab/run.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {
namespace {

constexpr int minute = 1800;
constexpr std::uint64_t absentee = 101;

std::vector<std::uint64_t> numbers_in(const char* variable, const char* otherwise) {
  const char* given = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): only read
  std::istringstream list(given == nullptr ? otherwise : given);
  return {std::istream_iterator<std::uint64_t>(list), {}};
}

long peak_mebibytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;  // NOLINT(cppcoreguidelines-pro-type-union-access): glibc's
}

/// Plays a world, and prints a line for each hour of it.
class LongRun {
 public:
  LongRun(const std::string& scenario, std::uint64_t seed)
      : seed_(seed), game_(program(), seeded(scenario, seed)) {}

  Game& game() { return game_; }
  int minutes() const { return static_cast<int>(game_.tick() / minute); }

  void play_a_minute() {
    for (int tick = 1; tick <= minute; tick++) {
      play_a_tick(game_, computers_);
      for (int species = 0; species < std::ssize(fewest_) && tick % 30 == 0; species++) {
        fewest_.at(species) = std::min(fewest_.at(species), game_.world().population(species));
        seconds_at_a_cap_ += game_.world().population(species) >=
                                     game_.world().layout().capacities[species].limit * 0.99
                                 ? 1
                                 : 0;
      }
    }
    if (minutes() % 60 == 0) report_the_hour();
  }

 private:
  static Scenario seeded(const std::string& name, std::uint64_t seed) {
    Scenario scenario = load_scenario(name);
    scenario.seed = seed;
    return scenario;
  }

  void report_the_hour() {
    const v1::Statistics now = game_.statistics();
    const auto gain = [&](const char* total) {
      return total_of(now, total) - total_of(before_, total);
    };
    int colonies = 0;
    std::uint32_t nests = 0;
    for (const v1::Colony& colony : now.colonies()) {
      colonies += colony.finished() ? 0 : 1;
      nests += colony.nests();
    }
    const double seconds =
        static_cast<double>(std::clock() - std::exchange(clock_, std::clock())) / CLOCKS_PER_SEC;
    fmt::print(
        "seed {} hour {}: {} ants, {} prey, {} predators (fewest {}, {}, {}); {} colonies, {} "
        "nests, {} founded, {} lost; "
        "{} s at a cap; prey's speed {:.2f}; {:.2f} ms a tick, {} MiB at the peak\n",
        seed_, minutes() / 60, now.population(ant_species), now.population(prey_species),
        now.population(predator_species), fewest_[ant_species], fewest_[prey_species],
        fewest_[predator_species], colonies, nests, gain("nests_founded"), gain("nests_lost"),
        seconds_at_a_cap_, now.gene_pools(0).means(GENE_SPEED), seconds * 1000 / (60 * minute),
        peak_mebibytes());
    std::fflush(stdout);
    for (const int species : {ant_species, prey_species, predator_species})
      EXPECT_GT(fewest_.at(species), 0);
    EXPECT_GE(colonies, 2);
    EXPECT_GT(gain("nests_founded"), 0);
    EXPECT_GT(gain("nests_lost"), 0);
    EXPECT_LE(seconds_at_a_cap_, 3600 / 20);
    EXPECT_EQ(gain("immigrants"), 0);
    EXPECT_EQ(game_.audit().energy_error, 0);
    before_ = now;
    fewest_.fill(INT_MAX);
    seconds_at_a_cap_ = 0;
  }

  std::uint64_t seed_;
  Game game_;
  ComputerSeats computers_;
  v1::Statistics before_ = game_.statistics();
  std::array<int, 4> fewest_ = {INT_MAX, INT_MAX, INT_MAX, INT_MAX};  // by species
  int seconds_at_a_cap_ = 0;
  std::clock_t clock_ = std::clock();
};

v1::Colony colony_numbered(const Game& game, std::uint32_t number) {
  const v1::Statistics statistics = game.statistics();
  return *std::ranges::find(statistics.colonies(), number, &v1::Colony::number);
}

TEST(MeasureLongRuns, Meadow) {
  for (const std::uint64_t seed : numbers_in("FORMICARY_SEEDS", "7001 7002 7003")) {
    for (LongRun run("meadow", seed);
         std::cmp_less(run.minutes(), numbers_in("FORMICARY_MINUTES", "240").at(0));)
      run.play_a_minute();
  }
}

/// The same four minutes, and six more, with the predators' birth rate as it is and ten times that.
TEST(MeasureLongRuns, TenTimesThePredatorsBirthRate) {
  for (const std::uint64_t seed : numbers_in("FORMICARY_SEEDS", "7001 7002 7003")) {
    LongRun run("meadow", seed);
    while (run.minutes() < 15) run.play_a_minute();
    Game raised(program(), run.game().capture());
    const double rate = raised.settings().species(predator_species).birth_rate.number;
    ASSERT_EQ(raised.apply(set_parameter("species.predator.birth_rate", 10 * rate)).reason(), "");
    for (int minutes = 1; minutes <= 10; minutes++) {
      run.play_a_minute();
      while (raised.tick() < run.game().tick()) raised.step();
      const auto& [usual, more] = std::tie(run.game().world(), raised.world());
      if (minutes % 2 != 0) continue;
      fmt::print("seed {} after {} minutes: {} predators against {}, and {} prey against {}\n",
                 seed, minutes, more.population(predator_species),
                 usual.population(predator_species), more.population(prey_species),
                 usual.population(prey_species));
    }
  }
}

/// A player and a computer join at the start. The player is away from minute 10.
TEST(MeasureLongRuns, Frontier) {
  constexpr int leaves_at = 10;
  for (const std::uint64_t seed : numbers_in("FORMICARY_SEEDS", "7001 7002 7003")) {
    LongRun run("frontier", seed);
    const std::uint32_t away = run.game().apply(by(absentee, join("Ada"))).colony();
    const std::uint32_t playing = run.game().apply(set_computer(0, "strong")).colony();
    while (run.minutes() < leaves_at) run.play_a_minute();
    ASSERT_EQ(run.game().apply(attendance(absentee, false)).reason(), "");
    const std::uint32_t ants = colony_numbered(run.game(), away).ants();
    std::uint32_t fewest = ants;
    while (std::cmp_less(run.minutes(), numbers_in("FORMICARY_MINUTES", "240").at(0))) {
      run.play_a_minute();
      const v1::Colony absent = colony_numbered(run.game(), away);
      fewest = std::min(fewest, absent.ants());
      if (run.minutes() != leaves_at + 120) continue;
      const v1::Colony computer = colony_numbered(run.game(), playing);
      fmt::print(
          "seed {} after two hours away: {} points to the computer's {}, which has {} nests and "
          "upgrades {}; {} ants of {}, and at the fewest {}\n",
          seed, absent.score().total(), computer.score().total(), computer.nests(),
          fmt::join(computer.trait_levels(), " "), absent.ants(), ants, fewest);
    }
  }
}

}  // namespace
}  // namespace formicary::test
