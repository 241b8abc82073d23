#include "lab/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "common/labels.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

using enum Figure::Anchor;

constexpr double width = 760;
constexpr double left = 80;
constexpr double right = 730;
constexpr double top = 84;
constexpr double bottom = 400;
constexpr double text_size = 14;
constexpr double title_size = 19;
constexpr double letter_width = 0.56;  // about, as a share of the size
constexpr double line_height = 20;
constexpr double bar_spacing = 9;
constexpr double band_opacity = 0.14;
constexpr double band_edge = 0.4;
constexpr std::size_t longest_legend = 24;
constexpr std::uint32_t ink = 0x222222;
constexpr std::uint32_t faint_ink = 0x666666;
constexpr std::uint32_t grid = 0xdddddd;
constexpr std::array<std::uint32_t, 7> colours = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                                  0xe69f00, 0x56b4e9, 0x000000};

struct Label {
  std::string words;
  std::string unit;

  std::string with_unit() const { return unit.empty() ? words : words + " (" + unit + ")"; }
};

Label label_of_key(const std::string& key) {
  if (key == "seconds") return {"Time", "s"};
  const std::vector<std::string> parts = split(key, '.');
  const std::map<std::string, Scope> scopes = {
      {"species", Scope::species}, {"scent", Scope::layer}, {"caste", Scope::caste}};
  const bool is_scoped = parts.size() == 3 && scopes.contains(parts[0]);
  for (const Parameter& parameter : parameter_table()) {
    if (parameter.name != (is_scoped ? parts[2] : key) ||
        parameter.scope != (is_scoped ? scopes.at(parts[0]) : Scope::world))
      continue;
    return {full_label_of(key),
            is_whole(parameter.unit) ? "" : std::string(name_of(parameter.unit))};
  }
  return {as_label(key)};
}

Label label_of_statistic(const std::string& name) {
  if (name == "seconds" || name == "ticks")
    return {"Length of the run", name == "ticks" ? name : "s"};
  if (name.starts_with("pile_") && name.ends_with("_left")) return {as_label(name), "share"};
  return {as_label(name), name.ends_with("_half_gone") ? "s" : ""};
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

std::size_t place_in(Cells& list, std::map<std::string, std::size_t>& places,
                     const std::string& text) {
  const auto [entry, is_new] = places.try_emplace(text, list.size());
  if (is_new) list.push_back(text);
  return entry->second;
}

struct Sample {
  double x = 0;
  Estimate estimate;
};

struct Chart {
  Cells names;       // of the lines
  Cells categories;  // along x, if that is not a number
  std::vector<std::vector<Sample>> lines;
  std::vector<double> across;
  std::vector<double> up;
  double inset = 0;  // at each end of x, for bars that stand side by side

  double x_of(double value) const { return scaled(value, across, left + inset, right - inset); }
  double y_of(double value) const { return scaled(value, up, bottom, top); }
};

Chart chart_of(const Summary& summary) {
  Chart chart;
  const bool is_numeric = !summary.keys.empty() && summary.keys[0] != "preset";
  std::vector<Label> labels;
  std::ranges::transform(summary.keys, std::back_inserter(labels), label_of_key);
  std::map<std::string, std::size_t> lines;
  std::map<std::string, std::size_t> categories;
  std::vector<double> xs;
  std::vector<double> ys;
  for (const auto& [values, estimate] : summary.points) {
    Cells others;
    for (std::size_t key = 1; key < values.size(); key++)
      others.emplace_back(
          trimmed(fmt::format("{} = {} {}", labels[key].words, values[key],
                              labels[key].unit == name_of(Unit::ratio) ? "" : labels[key].unit)));
    const std::size_t line = place_in(chart.names, lines, joined(others));
    xs.push_back(is_numeric ? parse_number(values[0]).value_or(0)
                            : static_cast<double>(place_in(chart.categories, categories,
                                                           values.empty() ? "" : values[0])));
    ys.insert(ys.end(), {estimate.mean - estimate.margin, estimate.mean + estimate.margin});
    chart.lines.resize(chart.names.size());
    chart.lines[line].push_back({xs.back(), estimate});
  }
  if (xs.empty()) xs = ys = {0};
  chart.across = is_numeric ? marks_for(std::ranges::min(xs), std::ranges::max(xs))
                            : std::vector{-0.5, std::ranges::max(xs) + 0.5};
  chart.up = marks_for(std::ranges::min(ys), std::ranges::max(ys));
  for (std::vector<Sample>& line : chart.lines) std::ranges::sort(line, {}, &Sample::x);
  return chart;
}

/// Smaller than asked, if it would not fit.
void add_text(Figure& figure, Figure::Point place, Figure::Anchor anchor, const std::string& words,
              double size = text_size, std::uint32_t colour = ink) {
  const std::string valid = valid_text(words);
  const auto letters =
      std::ranges::count_if(valid, [](char byte) { return (byte & 0xc0) != 0x80; });
  const double fitting = (right - left) / letter_width / static_cast<double>(letters + 1);
  figure.texts.push_back({place, anchor, valid, std::min(size, fitting), colour});
}

void add_axes(Figure& figure, const Chart& chart) {
  const auto mark_across = [&](double value, const std::string& words) {
    add_text(figure, {chart.x_of(value), bottom + line_height}, middle, words);
  };
  for (const double mark : chart.up) {
    const double y = chart.y_of(mark);
    figure.lines.push_back({{{left, y}, {right, y}}, grid});
    add_text(figure, {left - 10, y + 5}, end, fmt::format("{:.8g}", mark));
  }
  for (std::size_t index = 0; index < chart.categories.size(); index++)
    mark_across(static_cast<double>(index), chart.categories[index]);
  for (const double mark : chart.categories.empty() ? chart.across : std::vector<double>())
    mark_across(mark, fmt::format("{:.8g}", mark));
}

void add_band(Figure& figure, const Chart& chart, const std::vector<Sample>& line,
              std::uint32_t colour) {
  Figure::Area band{{}, colour, band_opacity};
  Figure::Line course{{}, colour, 2};
  for (const auto& [value, estimate] : line) {
    course.points.push_back({chart.x_of(value), chart.y_of(estimate.mean)});
    band.outline.push_back({chart.x_of(value), chart.y_of(estimate.mean + estimate.margin)});
  }
  for (const auto& [value, estimate] : std::views::reverse(line))
    band.outline.push_back({chart.x_of(value), chart.y_of(estimate.mean - estimate.margin)});
  figure.areas.push_back(band);
  figure.lines.push_back({band.outline, colour, band_edge});  // which shows through other bands
  figure.lines.push_back(course);
}

void add_bars(Figure& figure, const Chart& chart, const std::vector<Sample>& line,
              std::uint32_t colour, double shift) {
  Figure::Line course{{}, colour, 2};
  for (const auto& [value, estimate] : line) {
    const double x = chart.x_of(value) + shift;
    const double low = chart.y_of(estimate.mean - estimate.margin);
    const double high = chart.y_of(estimate.mean + estimate.margin);
    figure.lines.push_back(
        {{{x - 3, low}, {x + 3, low}, {x, low}, {x, high}, {x - 3, high}, {x + 3, high}},
         colour,
         1.2});
    course.points.push_back({x, chart.y_of(estimate.mean)});
    figure.dots.push_back({course.points.back(), colour, 3.5});
  }
  if (chart.categories.empty()) figure.lines.push_back(course);
}

void add_legend(Figure& figure, const Cells& names) {
  for (std::size_t line = 0; line < std::min(names.size(), longest_legend + 1); line++) {
    const double y = figure.height;
    figure.height += line_height;
    if (line == longest_legend) {
      add_text(figure, {left, y}, start, fmt::format("and {} more", names.size() - line));
      continue;
    }
    figure.lines.push_back(
        {{{left - 30, y - 5}, {left - 8, y - 5}}, colours.at(line % colours.size()), 3});
    add_text(figure, {left, y}, start, names[line]);
  }
}

std::string subtitle_of(const Summary& summary, const Label& statistic) {
  std::size_t fewest = summary.points.empty() ? 0 : SIZE_MAX;
  std::size_t most = 0;
  for (const Summary::Point& point : summary.points) {
    fewest = std::min(fewest, point.estimate.count);
    most = std::max(most, point.estimate.count);
  }
  if (most < 2) return statistic.with_unit();
  return fmt::format("{}: mean of {}{} runs, with its 95% interval", statistic.with_unit(),
                     fewest < most ? fmt::format("{} to ", fewest) : "", most);
}

}  // namespace

Figure plot_of(const Summary& summary, const std::string& title) {
  Chart chart = chart_of(summary);
  const Label along = summary.keys.empty() ? Label() : label_of_key(summary.keys[0]);
  const Label statistic = label_of_statistic(summary.statistic);
  const bool is_a_series = !summary.keys.empty() && summary.keys[0] == "seconds";
  std::size_t longest_line = 1;
  for (const auto& line : chart.lines) longest_line = std::max(longest_line, line.size());
  const auto lines = static_cast<double>(chart.lines.size());
  const double spacing =
      std::min(bar_spacing, (right - left) / static_cast<double>(longest_line) / (2 * lines + 1));
  chart.inset = is_a_series ? 0 : spacing * (lines + 1) / 2;

  Figure figure{width, bottom + 3.8 * line_height};
  add_axes(figure, chart);
  std::string cause = along.words.empty() ? "" : " by " + lower_case(along.words);
  std::erase(cause, ':');
  const std::string usual_title = statistic.words + (is_a_series ? " over time" : cause);
  add_text(figure, {left, top - 2.5 * line_height}, start, title.empty() ? usual_title : title,
           title_size);
  add_text(figure, {left, top - line_height}, start, subtitle_of(summary, statistic), text_size,
           faint_ink);
  add_text(figure, {(left + right) / 2, bottom + 2.3 * line_height}, middle, along.with_unit());
  for (std::size_t line = 0; line < chart.lines.size(); line++) {
    const std::uint32_t colour = colours.at(line % colours.size());
    if (is_a_series) {
      add_band(figure, chart, chart.lines[line], colour);
    } else {
      add_bars(figure, chart, chart.lines[line], colour,
               spacing * (static_cast<double>(line) - (lines - 1) / 2));
    }
  }
  if (summary.keys.size() > 1) add_legend(figure, chart.names);
  return figure;
}

}  // namespace formicary
