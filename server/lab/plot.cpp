#include "lab/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/text.hpp"

namespace formicary {
namespace {

constexpr double left = 80;
constexpr double right = 700;
constexpr double top = 40;
constexpr double bottom = 380;
constexpr double line_height = 18;
constexpr std::array colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                "#e69f00", "#56b4e9", "#000000"};

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char sign : valid_text(text))
    safe += sign == '<' || sign == '>' || sign == '&' ? fmt::format("&#{};", int{sign})
                                                      : std::string(1, sign);
  return safe;
}

std::string label(double x, double y, const char* anchor, std::string_view text,
                  const char* colour = "#222") {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\" fill=\"{}\">{}</text>\n",
                     x, y, anchor, colour, escaped(text));
}

std::string path(const std::string& moves, const char* colour, double width) {
  return fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\"/>\n", moves,
                     colour, width);
}

/// Round numbers that take in a range.
std::vector<double> marks_for(double low, double high) {
  const double span =
      high - low > 1e-9 * std::abs(high) ? high - low : std::max(1.0, std::abs(high));
  const double decade = std::pow(10, std::floor(std::log10(span / 5)));
  const double step = decade * (span / decade > 30 ? 10 : (span / decade > 14 ? 5 : 2));
  std::vector<double> marks;
  for (double count = std::floor(low / step); marks.size() < 2 || marks.back() < high;)
    marks.push_back(count++ * step + 0.0);
  return marks;
}

double scaled(double value, const std::vector<double>& marks, double from, double to) {
  return std::lerp(from, to, (value - marks.front()) / (marks.back() - marks.front()));
}

std::size_t place_in(Cells& list, const std::string& text) {
  const std::size_t place = std::ranges::find(list, text) - list.begin();
  if (place == list.size()) list.push_back(text);
  return place;
}

struct Dot {
  double x = 0;
  Estimate estimate;
};

struct Chart {
  Cells names;       // of the lines
  Cells categories;  // along x, if that is not a number
  std::vector<std::vector<Dot>> lines;
  std::vector<double> across;
  std::vector<double> up;
};

Chart chart_of(const Summary& summary) {
  Chart chart;
  const bool is_numeric = !summary.keys.empty() && summary.keys[0] != "preset";
  std::vector<double> xs;
  std::vector<double> ys;
  for (const auto& [values, estimate] : summary.points) {
    Cells others;
    for (std::size_t key = 1; key < values.size(); key++)
      others.push_back(summary.keys[key] + " = " + values[key]);
    const std::size_t line = place_in(chart.names, joined(others));
    xs.push_back(is_numeric ? parse_number(values[0]).value_or(0)
                            : static_cast<double>(
                                  place_in(chart.categories, values.empty() ? "" : values[0])));
    ys.insert(ys.end(), {estimate.mean - estimate.margin, estimate.mean + estimate.margin});
    chart.lines.resize(chart.names.size());
    chart.lines[line].push_back({xs.back(), estimate});
  }
  if (xs.empty()) xs = ys = {0};
  chart.across = is_numeric ? marks_for(std::ranges::min(xs), std::ranges::max(xs))
                            : std::vector{-0.5, std::ranges::max(xs) + 0.5};
  chart.up = marks_for(std::ranges::min(ys), std::ranges::max(ys));
  for (std::vector<Dot>& line : chart.lines) std::ranges::sort(line, {}, &Dot::x);
  return chart;
}

std::string axes_of(const Chart& chart) {
  std::string svg;
  const auto mark_across = [&](double value, std::string_view text) {
    svg += label(scaled(value, chart.across, left, right), bottom + line_height, "middle", text);
  };
  for (const double mark : chart.up) {
    const double y = scaled(mark, chart.up, bottom, top);
    svg += path(fmt::format("M{} {:.1f}H{}", left, y, right), "#ddd", 1) +
           label(left - 10, y + 4, "end", fmt::format("{:.8g}", mark));
  }
  for (std::size_t index = 0; index < chart.categories.size(); index++)
    mark_across(static_cast<double>(index), chart.categories[index]);
  for (const double mark : chart.categories.empty() ? chart.across : std::vector<double>())
    mark_across(mark, fmt::format("{:.8g}", mark));
  return svg;
}

}  // namespace

Summary summarise(const Results& results, const std::string& statistic) {
  const std::size_t column = results.column(statistic);
  Summary summary{results.keys(), statistic};
  const auto first_key = static_cast<std::ptrdiff_t>(results.column("seed") + 1);
  std::map<Cells, std::vector<double>> samples;
  for (const auto& [run, cells] : results.rows()) {
    const std::optional<double> value = parse_number(cells[column]);
    if (!value) continue;
    const Cells values(cells.begin() + first_key,
                       cells.begin() + first_key + std::ssize(summary.keys));
    if (!samples.contains(values)) summary.points.push_back({values});
    samples[values].push_back(*value);
  }
  for (Summary::Point& point : summary.points)
    point.estimate = estimate_from(samples[point.values]);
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

std::string as_svg(const Summary& summary) {
  const Chart chart = chart_of(summary);
  const double legend_top = bottom + 3.5 * line_height;
  const double height =
      legend_top +
      line_height * static_cast<double>(summary.keys.size() > 1 ? chart.lines.size() : 0);
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
      "viewBox=\"0 0 {0} {1}\" font-family=\"sans-serif\" font-size=\"13\">\n"
      "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n",
      right + 30, height);
  svg += axes_of(chart) +
         label(left, top - line_height, "start", summary.statistic + ": mean and 95% interval") +
         label((left + right) / 2, bottom + 2.3 * line_height, "middle",
               summary.keys.empty() ? "" : summary.keys[0]);
  for (std::size_t line = 0; line < chart.lines.size(); line++) {
    const char* colour = colours.at(line % colours.size());
    const auto height_of = [&](double value) { return scaled(value, chart.up, bottom, top); };
    std::string course;
    for (const auto& [value, estimate] : chart.lines[line]) {
      const double x = scaled(value, chart.across, left, right);
      const double y = height_of(estimate.mean);
      course += fmt::format("{}{:.1f} {:.1f}",
                            course.empty() || !chart.categories.empty() ? "M" : "L", x, y);
      svg += path(fmt::format("M{0:.1f} {1:.1f}h8m-4 0V{2:.1f}m-4 0h8", x - 4,
                              height_of(estimate.mean - estimate.margin),
                              height_of(estimate.mean + estimate.margin)),
                  colour, 1.2) +
             fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3.5\" fill=\"{}\"/>\n", x, y,
                         colour);
    }
    svg +=
        path(course, colour, 2) + label(left, legend_top + line_height * static_cast<double>(line),
                                        "start", chart.names[line], colour);
  }
  return svg + "</svg>\n";
}

}  // namespace formicary
