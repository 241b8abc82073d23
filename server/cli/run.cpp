#include "lab/run.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <numeric>

#include "cli/subcommands.hpp"
#include "common/files.hpp"
#include "lab/portrait.hpp"

namespace formicary::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// A line on the terminal that is rewritten a few times a second, and wiped at the end.
std::function<void(const Simulation&)> progress_line(std::uint64_t ticks) {
  return [ticks, start = Clock::now(), shown = Clock::now()](const Simulation& simulation) mutable {
    if (simulation.tick() == ticks) {
      fmt::print(stderr, "\r\033[K");
    } else if (Clock::now() - shown > std::chrono::milliseconds(250)) {
      shown = Clock::now();
      const double rate = static_cast<double>(simulation.tick()) /
                          std::chrono::duration<double>(shown - start).count();
      const v1::Statistics statistics = simulation.statistics();
      fmt::print(stderr, "\rtick {} of {}, {} creatures, {:.0f} ticks/s, {:.0f} s left\033[K",
                 simulation.tick(), ticks,
                 std::reduce(statistics.population().begin(), statistics.population().end()), rate,
                 static_cast<double>(ticks - simulation.tick()) / rate);
    }
  };
}

}  // namespace

void run_command(const RunArguments& arguments) {
  Scenario scenario = load_scenario(arguments.scenario, arguments.overrides);
  scenario.seed = arguments.seed.value_or(scenario.seed);
  std::optional<OutputFile> csv;
  std::optional<OutputFile> png;
  if (!arguments.csv.empty()) csv.emplace(arguments.csv);
  if (!arguments.png.empty()) png.emplace(arguments.png);

  Simulation simulation(open_device(arguments.device), scenario,
                        {.group_size = arguments.group_size});
  RunOptions options{arguments.ticks, csv ? &csv->stream() : nullptr};
  if (isatty(STDERR_FILENO) != 0) options.after_tick = progress_line(arguments.ticks);
  run(simulation, options);
  fmt::print("{}", arguments.json ? summary_as_json(simulation, scenario.seed)
                                  : summary_as_text(simulation, scenario.seed));
  if (csv) csv->finish();
  if (png) {
    png->stream() << encode_png(portrait_of(simulation));
    png->finish();
  }
}

}  // namespace formicary::cli
