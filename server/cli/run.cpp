#include "lab/run.hpp"

#include <fmt/format.h>

#include <numeric>

#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "common/files.hpp"
#include "lab/portrait.hpp"

namespace formicary::cli {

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
  ProgressLine progress;
  options.after_tick = [&](const Simulation& world) {
    progress.update(world.tick(), arguments.ticks, [&] {
      const auto population = world.statistics().population();
      return fmt::format("{} creatures", std::reduce(population.begin(), population.end()));
    });
  };
  run(simulation, options);
  progress.wipe();
  fmt::print("{}", arguments.json ? summary_as_json(simulation, scenario.seed)
                                  : summary_as_text(simulation, scenario.seed));
  if (csv) csv->finish();
  if (png) {
    png->stream() << encode_png(portrait_of(simulation));
    png->finish();
  }
}

}  // namespace formicary::cli
