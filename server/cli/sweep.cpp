#include "lab/sweep.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <fstream>

#include "cli/outputs.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "lab/design_file.hpp"
#include "lab/observer.hpp"
#include "lab/plot.hpp"
#include "scenario/map_world.hpp"
#include "scenario/scenario.hpp"

namespace formicary::cli {
namespace {

constexpr const char* usual_statistic = "loads_delivered";
constexpr std::uint64_t most_samples = 2'000'000;

Sweep plan_sweep(const SweepArguments& arguments) {
  const Scenario scenario = load_scenario(arguments.scenario, arguments.overrides);
  if (!scenario.map.ground.empty()) spdlog::info("{}", map_summary(scenario));
  Sweep sweep{{arguments.scenario, arguments.overrides, arguments.seed.value_or(scenario.seed),
               arguments.ticks}};
  sweep.replicates = arguments.replicates;
  if (!arguments.keeps_all_statistics)
    sweep.first.statistics =
        arguments.report.statistics.empty() ? Cells{usual_statistic} : arguments.report.statistics;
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
  if (arguments.series.empty() && arguments.series_plot.empty()) return sweep;
  sweep.first.every_ticks = arguments.every_ticks;
  if (ticks_for(scenario, arguments.ticks) / arguments.every_ticks > most_samples / sweep.runs())
    throw InputError(
        fmt::format("a time series can have at most {} rows; make --every larger", most_samples));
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

Results read_results(const std::string& path) {
  return {read_file(path, limits::results_bytes), path};
}

bool is_a_png(const std::string& path) { return lower_case(path).ends_with(".png"); }

/// Before any work is done. Its name also keeps it from taking the place of a table.
void check_plot(const std::string& path) {
  if (path.empty()) return;
  if (!is_a_png(path) && !lower_case(path).ends_with(".svg"))
    throw InputError("a plot's name must end in .png or .svg, and " + in_quotes(path) +
                     " does not");
  const OutputFile trial(path);
}

/// The first that is asked for, or else the usual one, or else the table's last.
std::string statistic_of(const Results& results, const ReportArguments& arguments) {
  if (!arguments.statistics.empty()) return arguments.statistics[0];
  const Cells kept = results.statistics();
  if (std::ranges::count(kept, usual_statistic) > 0) return usual_statistic;
  return kept.at(std::min<std::size_t>(2, kept.size() - 1));
}

void draw(const Results& results, const ReportArguments& arguments, const std::string& path) {
  if (path.empty()) return;
  const Figure figure =
      plot_of(summarise(results, statistic_of(results, arguments)), arguments.title);
  write_file(path, is_a_png(path) ? encode_png(as_image(figure)) : as_svg(figure));
}

void report(const Results& results, const ReportArguments& arguments) {
  for (const std::string& statistic : arguments.statistics) results.column(statistic);
  draw(results, arguments, arguments.plot);
  if (arguments.out.empty()) {
    fmt::print("{}", results.text());
    return;
  }
  write_file(arguments.out, results.text());
  if (!results.is_a_series())
    fmt::print("{}", as_table(summarise(results, statistic_of(results, arguments))));
}

/// Takes over what an interrupted sweep has left in its table.
void resume(Results& results, const std::string& path) {
  std::error_code unknown;
  if (!fs::is_regular_file(path, unknown) || fs::file_size(path, unknown) == 0) return;
  try {
    results.merge(read_results(path), path);
  } catch (const InputError& error) {
    throw InputError(std::string(error.what()) + "; name another file, or remove it");
  }
  spdlog::info("{} runs are in {} already", results.rows().size(), path);
}

/// A table whose file, if it has one, grows as runs finish.
class GrowingTable {
 public:
  GrowingTable(const Sweep& sweep, bool is_a_series, std::string path)
      : results(sweep, is_a_series), path_(std::move(path)) {}

  void open() {
    if (std::error_code unknown; path_.empty() || fs::is_other(path_, unknown)) return;
    write_file(path_, results.text());
    file_.open(path_, std::ios::app | std::ios::binary);
  }

  void append(const std::string& lines) {
    if (file_.is_open() && !(file_ << lines << std::flush)) throw DiskError(path_, "write");
  }

  Results results;

 private:
  std::string path_;
  std::ofstream file_;
};

}  // namespace

void sweep_command(const SweepArguments& arguments) {
  Sweep sweep = plan_sweep(arguments);
  const auto is_ours = shard_of(arguments.shard);
  const bool has_series = sweep.first.every_ticks != 0;
  GrowingTable table(sweep, false, arguments.report.out);
  GrowingTable series(sweep, true, arguments.series);
  for (const std::string& statistic : arguments.report.statistics) table.results.column(statistic);
  check_plot(arguments.report.plot);
  check_plot(arguments.series_plot);
  check_distinct(
      {arguments.report.out, arguments.report.plot, arguments.series, arguments.series_plot});
  if (arguments.only_lists) {
    for (std::size_t run = 1; run <= sweep.runs(); run++) {
      if (is_ours(run)) fmt::print("{}\n", sweep.trial(run).command());
    }
    return;
  }
  resume(table.results, arguments.report.out);
  resume(series.results, arguments.series);
  table.open();
  series.open();
  std::vector<std::size_t> runs;
  for (std::size_t run = 1; run <= sweep.runs(); run++) {
    const std::optional<std::string> end = table.results.last_tick_of(run);
    if (is_ours(run) && (!end || (has_series && series.results.last_tick_of(run) != end)))
      runs.push_back(run);
  }
  Cells& names = sweep.first.statistics = table.results.statistics();
  for (const std::string& name : series.results.statistics()) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }

  const JobRunner runner(std::min(arguments.jobs, runs.size()),
                         [&] { return open_device(arguments.device); });
  ProgressLine progress("run", true);
  std::size_t finished = 0;
  runner.run(
      runs.size(), [&](std::size_t index) { return sweep.trial(runs[index]); },
      [&](std::size_t index, const TrialResult& result) {
        if (has_series) series.append(series.results.add(runs[index], sweep, names, result));
        table.append(table.results.add(runs[index], sweep, names, result));
        progress.update(++finished, runs.size());
      });
  progress.wipe();
  if (!arguments.series.empty()) write_file(arguments.series, series.results.text());
  draw(series.results, arguments.report, arguments.series_plot);
  report(table.results, arguments.report);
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
