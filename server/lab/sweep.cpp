#include "lab/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "game/rules_version.hpp"
#include "lab/observer.hpp"
#include "scenario/terrain.hpp"

namespace formicary {
namespace {

constexpr std::size_t columns_before_keys = 2;

/// From 1 up to the limit, or 0.
std::size_t count_in(std::string_view text) {
  const double number = parse_number(text).value_or(0);
  return number >= 1 && number <= limits::runs && number == std::floor(number)
             ? static_cast<std::size_t>(number)
             : 0;
}

std::size_t runs_in(const std::string& identity) {
  return count_in(identity.substr(identity.rfind('-') + 1));
}

}  // namespace

Trial Sweep::trial(std::size_t run) const {
  Trial trial = first;
  trial.seed = seeds.empty() ? first.seed + (run - 1) % replicates : seeds.at(run - 1);
  // A preset goes first, so that it does not undo a key that is varied beside it.
  std::vector<std::string> varied = design.overrides((run - 1) / replicates);
  std::ranges::stable_partition(
      varied, [](const std::string& text) { return text.starts_with("preset="); });
  trial.overrides.insert(trial.overrides.end(), varied.begin(), varied.end());
  return trial;
}

Results::Results(const Sweep& sweep, bool is_a_series) : header_{"run", "seed"} {
  const Scenario scenario = load_scenario(sweep.first.scenario, sweep.trial(1).overrides);
  const Observer observer(scenario);
  for (const Cells& names : {sweep.design.keys, {"ticks", "seconds"}})
    header_.insert(header_.end(), names.begin(), names.end());
  const Cells& asked = sweep.first.statistics;
  for (const std::string& name : asked.empty() ? observer.names() : asked) {
    observer.index_of(name);
    if (std::ranges::count(header_, name) == 0) header_.push_back(name);
  }
  if (!is_a_series) header_.insert(header_.end(), {"rules_version", "hash", "command"});
  header_.emplace_back("sweep");
  std::uint64_t digest = hash_pair(hash_pair(scenario.digest, rules_version), sweep.replicates);
  for (std::size_t run = 1; run <= sweep.runs(); run += sweep.replicates) {
    for (const char letter : sweep.trial(run).command())
      digest = hash_pair(digest, static_cast<unsigned char>(letter));
  }
  if (is_a_series) digest = hash_pair(digest, sweep.first.every_ticks);
  identity_ = fmt::format("s{:012x}-{}", digest >> 16U, sweep.runs());
}

Results::Results(std::string_view text, const std::string& name) {
  const std::vector<CsvLine> lines = parse_csv(text.substr(0, text.rfind('\n') + 1), ',', name);
  if (!lines.empty()) header_ = lines[0].cells;
  if (header_.size() < columns_before_keys || header_[0] != "run" || header_[1] != "seed" ||
      header_.back() != "sweep" || std::ranges::count(header_, "ticks") != 1 ||
      std::ranges::count(header_, "seconds") != 1)
    throw InputError(name + " is not the table of a sweep");
  for (const auto& [number, cells] : std::span(lines).subspan(1)) {
    if (identity_.empty()) identity_ = cells.back();
    const std::size_t run = count_in(cells[0]);
    if (cells.size() != header_.size() || cells.back() != identity_ || run == 0 ||
        run > runs_in(identity_))
      throw InputError(
          fmt::format("{}:{}: this is not a row of the same sweep as the rest", name, number));
    if (!is_a_series() || cells[column("ticks")] == "0") rows_.erase(run);  // it was run again
    rows_[run].push_back(cells);
  }
}

std::string Results::add(std::size_t run, const Sweep& sweep, const Cells& names,
                         const TrialResult& result) {
  const Trial trial = sweep.trial(run);
  Cells start = sweep.design.points.at((run - 1) / sweep.replicates);
  start.insert(start.begin(), {std::to_string(run), std::to_string(trial.seed)});
  std::vector<std::size_t> wanted;
  for (const std::string& name : statistics())
    wanted.push_back(std::ranges::find(names, name) - names.begin());
  std::vector<Cells>& rows = rows_[run] = {};
  std::string lines;
  for (const Cells& sample :
       std::span(result.samples).last(is_a_series() ? result.samples.size() : 1)) {
    Cells& row = rows.emplace_back(start);
    for (const std::size_t index : wanted) row.push_back(sample.at(index));
    if (!is_a_series())
      row.insert(row.end(), {std::to_string(rules_version), result.hash, trial.command()});
    row.push_back(identity_);
    lines += csv_line(row);
  }
  return lines;
}

std::optional<std::string> Results::last_tick_of(std::size_t run) const {
  return has(run) ? std::optional(rows_.at(run).back()[column("ticks")]) : std::nullopt;
}

void Results::merge(const Results& other, const std::string& name) {
  if (identity_.empty()) identity_ = other.identity_;
  if (other.is_a_series() != is_a_series() || other.keys() != keys() ||
      (!other.identity_.empty() && other.identity_ != identity_))
    throw InputError(name + " is from another sweep: its scenario, options or rules differ");
  for (const std::string& statistic : statistics()) {
    if (std::ranges::count(other.header_, statistic) == 0)
      throw InputError(name + " has no column " + in_quotes(statistic));
  }
  if (rows_.empty()) header_ = other.header_;
  if (other.header_ != header_) throw InputError(name + " has other columns than the first table");
  for (const auto& [run, cells] : other.rows_) {
    if (rows_.try_emplace(run, cells).first->second != cells)
      throw InputError(fmt::format("{} has another result for run {}", name, run));
  }
}

std::vector<std::size_t> Results::missing() const {
  std::vector<std::size_t> runs;
  for (std::size_t run = 1; run <= std::max<std::size_t>(1, runs_in(identity_)); run++) {
    if (!has(run)) runs.push_back(run);
  }
  return runs;
}

Cells Results::keys() const {
  return {header_.begin() + columns_before_keys, std::ranges::find(header_, "ticks")};
}

Cells Results::statistics() const {
  const auto first = std::ranges::find(header_, "ticks");
  return {first, std::find(first, header_.end() - 1, "rules_version")};
}

bool Results::is_a_series() const { return std::ranges::count(header_, "hash") == 0; }

std::size_t Results::column(const std::string& name) const {
  const auto found = std::ranges::find(header_, name);
  if (found == header_.end())
    throw InputError("there is no statistic " + in_quotes(name) + suggestion(name, header_));
  return found - header_.begin();
}

std::string Results::text() const {
  std::string text = csv_line(header_);
  for (const auto& [run, rows] : rows_) {
    for (const Cells& row : rows) text += csv_line(row);
  }
  return text;
}

}  // namespace formicary
