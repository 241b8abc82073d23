#include "lab/job_runner.hpp"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value_from.hpp>
#include <boost/json/value_to.hpp>

#include "common/text.hpp"
#include "lab/observer.hpp"
#include "lab/run.hpp"

namespace formicary {
namespace {

namespace json = boost::json;
using Words = std::vector<std::string>;

// A message is a list of lists of words. A trial is its scenario and numbers, its overrides and its
// statistics. A result is its samples, and then its hash.
std::string packed(const std::vector<Words>& lists) {
  return json::serialize(json::value_from(lists));
}

std::vector<Words> unpacked_lists(const std::string& text) {
  json::parse_options options;
  options.allow_invalid_utf8 = true;  // as a path may be
  return json::value_to<std::vector<Words>>(json::parse(text, {}, options));
}

std::string as_task(const Trial& trial) {
  return packed({{trial.scenario, std::to_string(trial.seed), std::to_string(trial.every_ticks),
                  trial.ticks ? std::to_string(*trial.ticks) : ""},
                 trial.overrides,
                 trial.statistics});
}

Trial trial_in(const std::string& task) {
  const std::vector<Words> lists = unpacked_lists(task);
  const Words& head = lists.at(0);
  return {head.at(0),
          lists.at(1),
          std::stoull(head.at(1)),
          head.at(3).empty() ? std::nullopt : std::optional<std::uint64_t>(std::stoull(head[3])),
          lists.at(2),
          std::stoull(head.at(2))};
}

std::string carry_out(const compute::Program& program, const Trial& trial) {
  Scenario scenario = load_scenario(trial.scenario, trial.overrides);
  scenario.seed = trial.seed;
  Observer observer(scenario);
  std::vector<std::size_t> wanted;
  for (const std::string& name : trial.statistics.empty() ? observer.names() : trial.statistics)
    wanted.push_back(observer.index_of(name));
  Game game(program, scenario);
  std::vector<Words> result;
  // With a copy, as a look at the piles between its own would change when they count as half gone.
  const auto sample = [&](Observer copy) {
    const std::vector<std::optional<double>> values = copy.values(game);
    Words& words = result.emplace_back();
    for (const std::size_t index : wanted) {
      const std::optional<double>& value = values[index];
      words.push_back(value ? fmt::format("{:.12g}", *value) : "");
    }
  };
  const auto is_due = [&] {
    return trial.every_ticks != 0 && game.tick() % trial.every_ticks == 0;
  };
  const auto sample_if_due = [&](const Game&) {
    if (is_due()) sample(observer);
  };
  sample_if_due(game);
  run(game, observer, {.ticks = ticks_for(scenario, trial.ticks), .after_tick = sample_if_due});
  if (!is_due()) sample(observer);
  result.push_back({fmt::format("{:016x}", game.audit().hash)});
  return packed(result);
}

}  // namespace

std::string Trial::command() const {
  std::string text = fmt::format("formicary run {} --seed {}", shell_word(scenario), seed);
  if (ticks) text += fmt::format(" --ticks {}", *ticks);
  for (const std::string& assignment : overrides) text += " --set " + shell_word(assignment);
  return text;
}

JobRunner::JobRunner(std::size_t size, const std::function<compute::Program()>& open_device)
    : workers_(size, size > 1, [&](std::size_t) -> Workers::Work {
        return [program = open_device()](const std::string& task) {
          return carry_out(program, trial_in(task));
        };
      }) {}

void JobRunner::run(std::size_t count, const std::function<Trial(std::size_t)>& trial,
                    const std::function<void(std::size_t, const TrialResult&)>& done) const {
  workers_.run(
      count, [&](std::size_t index) { return as_task(trial(index)); },
      [&](std::size_t index) { return trial(index).command(); },
      [&](std::size_t index, const std::string& answer) {
        TrialResult result{unpacked_lists(answer)};
        result.hash = result.samples.back().at(0);
        result.samples.pop_back();
        done(index, result);
      });
}

}  // namespace formicary
