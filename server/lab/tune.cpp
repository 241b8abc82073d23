#include "lab/tune.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "lab/observer.hpp"
#include "lab/search.hpp"

namespace formicary {
namespace {

constexpr double widest_even_range = 20;

bool goes_by_ratios(const TunedParameter& parameter) {
  return parameter.low > 0 && parameter.high >= widest_even_range * parameter.low;
}

Scenario scenario_of(const Trial& trial) { return load_scenario(trial.scenario, trial.overrides); }

std::size_t candidates_in(const Tuning& tuning) {
  const std::size_t affordable = tuning.runs / (tuning.replicates * tuning.trials.size());
  const std::size_t batch = tuning.is_random ? 1 : generation_size(tuning.parameters.size());
  return affordable / batch * batch;
}

class Tuner {
 public:
  Tuner(const Tuning& tuning, JobRunner& runner, std::function<void()> after_run)
      : tuning_(tuning),
        runner_(runner),
        after_run_(std::move(after_run)),
        next_seed_(tuning.trials.at(0).seed) {
    for (const Trial& trial : tuning.trials)
      columns_.push_back(Observer(scenario_of(trial)).index_of(tuning.statistic));
  }

  /// For each candidate, the statistic on each of the next seeds; NaN where there is none. An empty
  /// candidate changes nothing.
  std::vector<std::vector<double>> measure(const std::vector<Candidate>& candidates,
                                           std::size_t seeds) {
    const std::size_t scenarios = tuning_.trials.size();
    std::vector<double> values(candidates.size() * seeds * scenarios);
    const auto trial_of = [&](std::size_t run) {
      Trial trial = tuning_.trials[run % scenarios];
      trial.seed = next_seed_ + run / scenarios % seeds;
      const Candidate& candidate = candidates[run / scenarios / seeds];
      for (std::size_t index = 0; index < candidate.size(); index++)
        trial.overrides.push_back(
            fmt::format("{}={}", tuning_.parameters[index].key,
                        tuning_.parameters[index].value_at(candidate[index])));
      return trial;
    };
    runner_.run(values.size(), trial_of, [&](std::size_t run, const TrialResult& result) {
      values[run] =
          parse_number(result.samples.back().at(columns_[run % scenarios])).value_or(std::nan(""));
      after_run_();
    });
    next_seed_ += seeds;
    std::vector<std::vector<double>> means(candidates.size(), std::vector<double>(seeds));
    for (std::size_t run = 0; run < values.size(); run++)
      means[run / scenarios / seeds][run / scenarios % seeds] +=
          values[run] / static_cast<double>(scenarios);
    return means;
  }

  /// One that lacks a value ranks last.
  std::vector<double> score(const std::vector<Candidate>& candidates) {
    std::vector<double> scores;
    for (const std::vector<double>& values : measure(candidates, tuning_.replicates)) {
      const double mean = estimate_from(values).mean;
      scores.push_back(std::isnan(mean) ? -std::numeric_limits<double>::infinity()
                                        : (tuning_.maximises ? mean : -mean));
    }
    return scores;
  }

 private:
  const Tuning& tuning_;
  JobRunner& runner_;
  std::function<void()> after_run_;
  std::uint64_t next_seed_;
  std::vector<std::size_t> columns_;
};

Estimate estimate_of_known(std::vector<double> values) {
  std::erase_if(values, [](double value) { return std::isnan(value); });
  return estimate_from(values);
}

}  // namespace

TunedParameter::TunedParameter(const std::string& argument, const Settings& settings)
    : key(trimmed(argument.substr(0, argument.find('=')))) {
  try {
    const Setting& setting = settings.at(key);
    is_whole = formicary::is_whole(setting.parameter->unit);
    low = setting.parameter->minimum;
    high = setting.maximum;
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos) return;
    const std::vector<std::string> ends = split(argument.substr(equals + 1), ':');
    if (ends.size() != 2) throw InputError("expected KEY, or KEY=LOW:HIGH");
    Settings trial = settings;
    trial.assign(key, ends[0]);
    low = trial.number(key);
    trial.assign(key, ends[1]);
    high = trial.number(key);
    if (low >= high) throw InputError("LOW must be below HIGH");
  } catch (const InputError& error) {
    throw InputError(fmt::format("--vary {}: {}", in_quotes(argument), error.what()));
  }
}

double TunedParameter::value_at(double share) const {
  const double value =
      goes_by_ratios(*this) ? low * std::pow(high / low, share) : std::lerp(low, high, share);
  const double rounded =
      is_whole ? std::round(value) : parse_number(fmt::format("{:.4g}", value)).value_or(value);
  return std::clamp(rounded, low, high);
}

double TunedParameter::share_of(double value) const {
  const double inside = std::clamp(value, low, high);
  return goes_by_ratios(*this) ? std::log(inside / low) / std::log(high / low)
                               : (inside - low) / (high - low);
}

void Tuning::check() const {
  for (const Trial& trial : trials) {
    const Scenario scenario = scenario_of(trial);
    Observer(scenario).index_of(statistic);
    for (const TunedParameter& parameter : parameters) {
      scenario.settings.at(parameter.key);
      if (std::ranges::count(parameters, parameter.key, &TunedParameter::key) > 1)
        throw InputError(parameter.key + " is varied twice");
    }
  }
  if (candidates_in(*this) > 0) return;
  throw InputError(fmt::format(
      "--runs must be at least {} for this search",
      (is_random ? 1 : generation_size(parameters.size())) * replicates * trials.size()));
}

std::size_t Tuning::runs_in_all() const {
  return (candidates_in(*this) * replicates + 2 * fresh_seeds) * trials.size();
}

Tuned tune(const Tuning& tuning, JobRunner& runner, const std::function<void()>& after_run) {
  Tuner tuner(tuning, runner, after_run);
  const Objective objective = std::bind_front(&Tuner::score, &tuner);
  const Settings settings = scenario_of(tuning.trials.at(0)).settings;
  Candidate start;
  for (const TunedParameter& parameter : tuning.parameters)
    start.push_back(
        tuning.starts_in_the_middle ? 0.5 : parameter.share_of(settings.number(parameter.key)));
  const std::uint64_t seed = tuning.trials[0].seed;
  const Candidate winner =
      tuning.is_random ? search_at_random(start.size(), candidates_in(tuning), seed, objective)
                       : evolve(start, candidates_in(tuning), seed, objective);
  // Past any that either method could have used, so that both are checked on the same.
  Tuned tuned{.first_fresh_seed = seed + tuning.runs};
  Tuning checking = tuning;
  checking.trials[0].seed = tuned.first_fresh_seed;
  const std::vector<std::vector<double>> values =
      Tuner(checking, runner, after_run).measure({{}, winner}, tuning.fresh_seeds);
  std::vector<double> changes(tuning.fresh_seeds);
  std::ranges::transform(values[1], values[0], changes.begin(), std::minus());
  tuned.before = estimate_of_known(values[0]);
  tuned.after = estimate_of_known(values[1]);
  tuned.change = estimate_of_known(changes);
  for (std::size_t index = 0; index < winner.size(); index++)
    tuned.values.push_back(tuning.parameters[index].value_at(winner[index]));
  return tuned;
}

std::string tuned_scenario(const Tuning& tuning, const Tuned& tuned, const std::string& base) {
  // A picture's background is not among the settings, but is needed to load it.
  std::vector<std::string> background;
  for (const std::string& assignment : tuning.trials.at(0).overrides) {
    if (split(assignment, '=').at(0) == "map.background") background = {assignment};
  }
  const Settings plain = load_scenario(tuning.trials[0].scenario, background).settings;
  Settings settings = scenario_of(tuning.trials[0]).settings;
  for (std::size_t index = 0; index < tuned.values.size(); index++)
    settings.set(tuning.parameters[index].key, tuned.values[index]);
  // A string in JSON is also one in TOML.
  std::string text =
      fmt::format("# Tuned to {} {}: {:.6g} on {} fresh seeds, from {:.6g}.\nbase = {}\n\n",
                  tuning.maximises ? "maximise" : "minimise", tuning.statistic, tuned.after.mean,
                  tuned.after.count, tuned.before.mean, json_text(boost::json::string(base)));
  for (const std::string& assignment : background)
    text += fmt::format("map.background = \"{}\"\n", split(assignment, '=').at(1));
  for (const Setting& setting : settings.all()) {
    if (setting.is_given &&
        (setting.value != plain.number(setting.key) || !plain.at(setting.key).is_given))
      text += fmt::format("{} = {}\n", setting.key, setting.value);
  }
  return text;
}

}  // namespace formicary
