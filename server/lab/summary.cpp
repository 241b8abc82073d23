#include "lab/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace formicary {
namespace {

using Run = std::vector<Cells>;

/// Over the runs of one point, from the row that `row_of` picks of each.
Estimate estimate_of(const std::vector<const Run*>& runs, std::size_t column, const auto& row_of) {
  std::vector<double> values;
  for (const Run* run : runs) {
    if (const std::optional<double> value = parse_number(row_of(*run)[column]))
      values.push_back(*value);
  }
  return estimate_from(values);
}

void add_course(Summary& summary, const Cells& values, const std::vector<const Run*>& runs,
                std::size_t column, std::size_t seconds) {
  const auto time_of = [&](const Cells& row) { return parse_number(row[seconds]).value_or(0); };
  const Run* longest =
      std::ranges::max(runs, {}, [&](const Run* run) { return time_of(run->back()); });
  for (const Cells& sample : *longest) {
    Summary::Point point{values, estimate_of(runs, column, [&](const Run& run) -> const Cells& {
                           return *std::ranges::lower_bound(run.begin(), run.end() - 1,
                                                            time_of(sample), {}, time_of);
                         })};
    point.values.insert(point.values.begin(), sample[seconds]);
    summary.points.push_back(std::move(point));
  }
}

}  // namespace

Summary summarise(const Results& results, const std::string& statistic) {
  const std::size_t column = results.column(statistic);
  Summary summary{results.keys(), statistic};
  const auto first_key = static_cast<std::ptrdiff_t>(results.column("seed") + 1);
  std::vector<Cells> order;
  std::map<Cells, std::vector<const Run*>> runs;
  for (const auto& [number, rows] : results.rows()) {
    const auto first = rows[0].begin() + first_key;
    const Cells values(first, first + std::ssize(summary.keys));
    if (!runs.contains(values)) order.push_back(values);
    runs[values].push_back(&rows);
  }
  for (const Cells& values : order) {
    if (results.is_a_series()) {
      add_course(summary, values, runs[values], column, results.column("seconds"));
    } else {
      summary.points.push_back(
          {values, estimate_of(runs[values], column, [](const Run& run) { return run[0]; })});
    }
  }
  if (results.is_a_series()) summary.keys.insert(summary.keys.begin(), "seconds");
  std::erase_if(summary.points, [](const auto& point) { return point.estimate.count == 0; });
  return summary;
}

std::string as_table(const Summary& summary) {
  std::vector<Cells> rows = {summary.keys};
  rows[0].insert(rows[0].end(), {"runs", "mean " + summary.statistic, "95% interval"});
  for (const auto& [values, estimate] : summary.points) {
    const auto [mean, margin, count] = estimate;
    rows.push_back(values);
    rows.back().insert(
        rows.back().end(),
        {std::to_string(count), fmt::format("{:.6g}", mean),
         count < 2 ? "" : fmt::format("{:.6g} to {:.6g}", mean - margin, mean + margin)});
  }
  return aligned(rows);
}

}  // namespace formicary
