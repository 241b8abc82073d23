#include "lab/sweep.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <fstream>

#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "lab/design_file.hpp"
#include "lab/plot.hpp"
#include "scenario/map_world.hpp"
#include "scenario/scenario.hpp"

namespace formicary::cli {
namespace {

Sweep plan_sweep(const SweepArguments& arguments) {
  const Scenario scenario = load_scenario(arguments.scenario, arguments.overrides);
  if (!scenario.map.ground.empty()) spdlog::info("{}", map_summary(scenario));
  Sweep sweep{{arguments.scenario, arguments.overrides, arguments.seed.value_or(scenario.seed),
               arguments.ticks}};
  sweep.replicates = arguments.replicates;
  if (!arguments.design.empty())
    sweep.design = parse_design(read_file(arguments.design, limits::design_bytes), arguments.design,
                                scenario.settings);
  for (const std::string& argument : arguments.varied)
    sweep.design.vary(argument, scenario.settings);
  sweep.seeds = sweep.design.take_seeds();
  if (!sweep.seeds.empty() && (arguments.seed || arguments.replicates != 1))
    throw InputError(
        "the design or --vary gives each run its seed, so leave out --seed and --replicates");
  if (sweep.runs() > limits::runs)
    throw InputError(
        fmt::format("a sweep can have at most {} runs, not {}", limits::runs, sweep.runs()));
  return sweep;
}

/// Shard 0 is shard N, so that they may be numbered from 0 or from 1.
std::function<bool(std::size_t)> shard_of(const std::string& text) {
  std::vector<std::size_t> numbers;
  for (const std::string& part : split(text, '/')) {
    if (!part.empty() && part.size() < 8 &&
        part.find_first_not_of("0123456789") == std::string::npos)
      numbers.push_back(std::stoul(part));
  }
  if (split(text, '/').size() != 2 || numbers.size() != 2 || numbers[1] == 0 ||
      numbers[0] > numbers[1])
    throw InputError("--shard takes I/N, such as 2/8, not " + in_quotes(text));
  return [numbers](std::size_t run) { return run % numbers[1] == numbers[0] % numbers[1]; };
}

void write_file(const std::string& path, const std::string& text) {
  OutputFile file(path);
  file.stream() << text;
  file.finish();
}

Results read_results(const std::string& path) {
  return {read_file(path, limits::results_bytes), path};
}

/// Before any work is done. Its name also keeps it from taking the place of a table.
void check_plot(const std::string& path) {
  if (path.empty()) return;
  if (!lower_case(path).ends_with(".svg")) throw InputError("--plot must end in .svg");
  const OutputFile trial(path);
}

void report(const Results& results, const ReportArguments& arguments) {
  const Summary summary = summarise(results, arguments.statistic);
  if (!arguments.plot.empty()) write_file(arguments.plot, as_svg(summary));
  if (arguments.out.empty()) {
    fmt::print("{}", results.text());
  } else {
    write_file(arguments.out, results.text());
    fmt::print("{}", as_table(summary));
  }
}

/// Takes over what an interrupted sweep has left in its table.
void resume(Results& results, const std::string& path) {
  std::error_code unknown;
  if (!fs::is_regular_file(path, unknown) || fs::file_size(path, unknown) == 0) return;
  try {
    results.merge(read_results(path), path);
  } catch (const InputError& error) {
    throw InputError(std::string(error.what()) + "; name another file with --out, or remove it");
  }
  spdlog::info("{} runs are in {} already", results.rows().size(), path);
}

}  // namespace

void sweep_command(const SweepArguments& arguments) {
  const Sweep sweep = plan_sweep(arguments);
  const std::string& out = arguments.report.out;
  const auto is_ours = shard_of(arguments.shard);
  Results results(sweep);
  results.column(arguments.report.statistic);
  check_plot(arguments.report.plot);
  if (arguments.only_lists) {
    for (std::size_t run = 1; run <= sweep.runs(); run++) {
      if (is_ours(run)) fmt::print("{}\n", sweep.trial(run).command());
    }
    return;
  }
  std::ofstream growing;
  if (std::error_code unknown; !out.empty() && !fs::is_other(out, unknown)) {
    resume(results, out);
    write_file(out, results.text());
    growing.open(out, std::ios::app | std::ios::binary);
  }
  std::vector<std::size_t> runs = results.missing();
  std::erase_if(runs, std::not_fn(is_ours));

  JobRunner runner(std::min(arguments.jobs, runs.size()),
                   [&] { return open_device(arguments.device); });
  ProgressLine progress("run", true);
  std::size_t finished = 0;
  runner.run(
      runs.size(), [&](std::size_t index) { return sweep.trial(runs[index]); },
      [&](std::size_t index, const TrialResult& result) {
        const std::string line = results.add(runs[index], sweep, result);
        if (growing.is_open() && !(growing << line << std::flush)) throw DiskError(out, "write");
        progress.update(++finished, runs.size());
      });
  progress.wipe();
  report(results, arguments.report);
}

void merge_command(const MergeArguments& arguments) {
  check_plot(arguments.report.plot);
  Results results = read_results(arguments.tables.at(0));
  for (const std::string& path : std::span(arguments.tables).subspan(1))
    results.merge(read_results(path), path);
  if (const std::vector<std::size_t> missing = results.missing(); !missing.empty()) {
    throw InputError(fmt::format(
        "{} runs are missing, of which the first is run {}; finish its shard, and name every table",
        missing.size(), missing[0]));
  }
  if (std::ranges::count(arguments.tables, arguments.report.out) == 0 &&
      !arguments.report.out.empty())
    resume(results, arguments.report.out);  // which refuses to replace anything else
  report(results, arguments.report);
}

}  // namespace formicary::cli
