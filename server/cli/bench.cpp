#include "lab/bench.hpp"

#include <fmt/format.h>

#include "cli/subcommands.hpp"

namespace formicary::cli {

void bench_command(const BenchArguments& arguments) {
  const Scenario scenario = load_scenario(arguments.scenario, arguments.overrides);
  const BenchResult result = bench(open_device(arguments.device), scenario);
  fmt::print("{}", arguments.json ? as_json(result) : as_text(result));
}

}  // namespace formicary::cli
