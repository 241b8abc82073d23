// The arguments of `formicary sweep`, `merge` and `tune`.
#include "cli/options.hpp"
#include "common/limits.hpp"

namespace formicary::cli {
namespace {

struct LabArguments {
  SweepArguments sweep;
  MergeArguments merge;
  TuneArguments tune;
};

void add_count(CLI::App& command, const char* name, std::size_t& count, const char* help,
               std::size_t least = 1, std::size_t most = limits::runs) {
  add_number(command, name, count, least, most, help)->transform(decimal());
}

void add_trials(CLI::App& command, TrialArguments& arguments, const char* varied) {
  command.add_option("--vary", arguments.varied, "Repeat it for each parameter")
      ->type_name(varied)
      ->allow_extra_args(false);
  add_count(command, "--replicates", arguments.replicates,
            "Seeds for each point, counting up from --seed");
  add_seed(command, arguments.seed);
  add_ticks(command, arguments.ticks);
  add_overrides(command, arguments.overrides);
  add_jobs(command, arguments.jobs, "Runs at once");
  add_device(command, arguments.device);
}

void add_report(CLI::App& command, ReportArguments& arguments, const char* help) {
  command.add_option("--out", arguments.out, help)->type_name("FILE");
  command
      .add_option("--statistic", arguments.statistics,
                  "A column of the table; loads_delivered by default. The first is drawn")
      ->type_name("NAME")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_option("--plot", arguments.plot, "Draw it as PNG or SVG")->type_name("FILE");
  command.add_option("--title", arguments.title, "Of a plot");
}

void add_sweep(CLI::App& app, SweepArguments& arguments) {
  CLI::App& command = *app.add_subcommand(
      "sweep", "Run a scenario over parameters and seeds, for a table and a plot");
  command.add_option("scenario", arguments.scenario, scenario_help())->required();
  add_trials(command, arguments, "KEY=A,B,C|KEY=FROM:TO:STEP");
  command
      .add_option("--design", arguments.design,
                  "A CSV table with a key for each column and a point for each row")
      ->type_name("FILE");
  command.add_option("--shard", arguments.shard, "Run only this share, for `formicary merge`")
      ->type_name("I/N");
  command.add_flag("--list", arguments.only_lists, "Print the command of each run, and run none");
  add_report(command, arguments.report,
             "The CSV table, which is resumed if it is there; else it is printed");
  command.add_flag("--all-statistics", arguments.keeps_all_statistics, "Give each a column");
  command.add_option("--series", arguments.series, "A CSV table of the statistics over time")
      ->type_name("FILE");
  command.add_option("--series-plot", arguments.series_plot, "Draw the first over time")
      ->type_name("FILE");
  add_number(command, "--every", arguments.every_ticks, std::uint64_t{1}, limits::last_tick,
             "Ticks between two samples of a time series")
      ->transform(decimal());
  command.callback([&] { sweep_command(arguments); });
}

void add_tune(CLI::App& app, TuneArguments& arguments) {
  CLI::App& command =
      *app.add_subcommand("tune", "Search for the parameters that make a statistic best");
  command
      .add_option("scenarios", arguments.scenarios,
                  "With several, their mean counts. " + scenario_help())
      ->required();
  command.add_option("--maximise,--maximize", arguments.maximised, "A column of `sweep`")
      ->type_name("STATISTIC");
  command.add_option("--minimise,--minimize", arguments.minimised, "The same")
      ->type_name("STATISTIC");
  add_trials(command, arguments, "KEY|KEY=LOW:HIGH");
  command.get_option("--vary")->required();
  command.add_option("--method", arguments.method, "An evolution strategy, or random search")
      ->capture_default_str()
      ->check(CLI::IsMember({"evolution", "random"}));
  command.add_flag("--from-middle", arguments.starts_in_the_middle,
                   "Evolve from the middle of each range, not from the scenario's values");
  add_count(command, "--runs", arguments.runs, "For the search");
  add_count(command, "--check", arguments.fresh_seeds,
            "Fresh seeds on which to compare the winner with the scenario", 2);
  command.add_option("--out", arguments.out, "Write the tuned scenario")->type_name("FILE");
  command.add_flag("--json", arguments.json, "Print the result as JSON");
  command.callback([&] { tune_command(arguments); });
}

}  // namespace

std::shared_ptr<void> add_laboratory(CLI::App& app) {
  const auto arguments = std::make_shared<LabArguments>();
  add_sweep(app, arguments->sweep);
  CLI::App& merge =
      *app.add_subcommand("merge", "Join the tables of a sweep's shards, or plot a table again");
  merge.add_option("tables", arguments->merge.tables, "CSV files")->required();
  add_report(merge, arguments->merge.report, "The whole table; else it is printed");
  merge.callback([&merged = arguments->merge] { merge_command(merged); });
  add_tune(app, arguments->tune);
  return arguments;
}

}  // namespace formicary::cli
