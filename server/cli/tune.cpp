#include "lab/tune.hpp"

#include <fmt/format.h>

#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/files.hpp"
#include "common/json_text.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "scenario/scenario.hpp"

namespace formicary::cli {
namespace {

Tuning plan_tuning(const TuneArguments& arguments) {
  if (arguments.maximised.empty() == arguments.minimised.empty())
    throw InputError("name one statistic, with --maximise or --minimise");
  const Scenario first = load_scenario(arguments.scenarios.at(0), arguments.overrides);
  Tuning tuning{.statistic = arguments.maximised + arguments.minimised,
                .maximises = arguments.minimised.empty(),
                .is_random = arguments.method == "random",
                .starts_in_the_middle = arguments.starts_in_the_middle,
                .runs = arguments.runs,
                .replicates = arguments.replicates,
                .fresh_seeds = arguments.fresh_seeds};
  for (const std::string& scenario : arguments.scenarios)
    tuning.trials.push_back(
        {scenario, arguments.overrides, arguments.seed.value_or(first.seed), arguments.ticks});
  for (const std::string& argument : arguments.varied)
    tuning.parameters.emplace_back(argument, first.settings);
  tuning.check();
  return tuning;
}

/// It may replace only an earlier result, and not one that this builds on.
void check_output(const TuneArguments& arguments) {
  const std::string& out = arguments.out;
  if (!lower_case(out).ends_with(".toml"))
    throw InputError("--out must end in .toml, to be taken for a scenario");
  if (std::error_code unknown; std::filesystem::exists(out, unknown)) {
    bool is_spare = read_file(out, limits::scenario_bytes).starts_with("# Tuned to ");
    for (const std::string& scenario : arguments.scenarios) {
      for (const std::string& file : load_scenario(scenario, arguments.overrides).files)
        is_spare = is_spare && !std::filesystem::equivalent(file, out, unknown);
    }
    if (!is_spare)
      throw InputError(out + " is not a result that can be replaced; name another file");
  }
  const OutputFile trial(out);
}

/// How a file at `out` names the scenario.
std::string base_for(const std::string& scenario, const std::string& out) {
  if (std::ranges::count(builtin_scenario_names(), lower_case(scenario)) > 0) return scenario;
  return std::filesystem::proximate(scenario, std::filesystem::absolute(out).parent_path());
}

std::string as_json(const Tuning& tuning, const Tuned& tuned) {
  const auto object_of = [](const Estimate& estimate) {
    return boost::json::value{{"mean", estimate.count == 0 ? std::nan("") : estimate.mean},
                              {"margin", estimate.margin},
                              {"seeds", estimate.count}};
  };
  boost::json::object parameters;
  for (std::size_t index = 0; index < tuned.values.size(); index++)
    parameters[tuning.parameters[index].key] = tuned.values[index];
  return json_text(boost::json::value{{"statistic", tuning.statistic},
                                      {"parameters", parameters},
                                      {"runs", tuning.runs_in_all()},
                                      {"first_fresh_seed", tuned.first_fresh_seed},
                                      {"before", object_of(tuned.before)},
                                      {"after", object_of(tuned.after)},
                                      {"change", object_of(tuned.change)}}) +
         "\n";
}

std::string as_text(const Tuning& tuning, const Tuned& tuned) {
  std::string text;
  for (std::size_t index = 0; index < tuned.values.size(); index++)
    text += fmt::format("{} = {}\n", tuning.parameters[index].key, tuned.values[index]);
  std::vector<std::vector<std::string>> rows = {
      {tuning.statistic, "fresh seeds", "mean", "95% interval"}};
  for (const auto& [name, estimate] :
       {std::pair("before", tuned.before), {"after", tuned.after}, {"change", tuned.change}}) {
    const auto [mean, margin, count] = estimate;
    rows.push_back(
        {name, std::to_string(count), count == 0 ? "" : fmt::format("{:.6g}", mean),
         count < 2 ? "" : fmt::format("{:.6g} to {:.6g}", mean - margin, mean + margin)});
  }
  const bool is_better =
      (tuning.maximises ? tuned.change.mean : -tuned.change.mean) > tuned.change.margin;
  return text + "\n" + aligned(rows) +
         (is_better ? "" : "\nOn fresh seeds, that is not clearly better than before.\n");
}

}  // namespace

void tune_command(const TuneArguments& arguments) {
  const Tuning tuning = plan_tuning(arguments);
  const std::string base =
      arguments.out.empty() ? "" : base_for(arguments.scenarios[0], arguments.out);
  if (!arguments.out.empty()) check_output(arguments);
  JobRunner runner(arguments.jobs, [&] { return open_device(arguments.device); });
  ProgressLine progress("run", true);
  std::size_t finished = 0;
  const Tuned tuned =
      tune(tuning, runner, [&] { progress.update(++finished, tuning.runs_in_all()); });
  progress.wipe();
  fmt::print("{}", arguments.json ? as_json(tuning, tuned) : as_text(tuning, tuned));
  if (arguments.out.empty()) return;
  OutputFile file(arguments.out);
  file.stream() << tuned_scenario(tuning, tuned, base);
  file.finish();
}

}  // namespace formicary::cli
