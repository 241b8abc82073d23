#include "lab/bench.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/subcommands.hpp"

namespace formicary::cli {

void bench_command(const BenchArguments& arguments) {
  Scenario scenario = load_scenario(arguments.scenario, arguments.overrides);
  if (arguments.size != 1) {
    std::vector<std::string> overrides = arguments.overrides;
    std::ranges::copy(overrides_for_size(scenario, arguments.size), std::back_inserter(overrides));
    scenario = load_scenario(arguments.scenario, overrides);
  }
  const BenchResult result = bench(open_device(arguments.device), scenario,
                                   {arguments.warm_up_ticks, arguments.timed_ticks});
  fmt::print("{}", arguments.json ? as_json(result) : as_text(result));
}

}  // namespace formicary::cli
