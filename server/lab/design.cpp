#include "lab/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <regex>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

constexpr std::size_t longest_number = 64;
constexpr std::array<std::string_view, 10> headings_of_notes = {
    "id", "run", "name", "label", "note", "notes", "remark", "remarks", "comment", "comments"};

bool is_a_key(const std::string& key, const Settings& settings) {
  return key == "preset" || settings.find(key) != nullptr;
}

void add_key(Design& design, const std::string& key, const Settings& settings) {
  if (key != "preset") settings.at(key);
  if (std::ranges::count(design.keys, key) > 0) throw InputError(key + " is varied twice");
  design.keys.push_back(key);
}

/// Tries it on `settings`.
std::string checked_value(const std::string& key, const std::string& text, Settings& settings) {
  settings.assign(key, text);
  return key == "preset" ? text : fmt::format("{:.12g}", settings.number(key));
}

void check_size(double points) {
  if (points > limits::runs)
    throw InputError(fmt::format("a sweep can have at most {} runs", limits::runs));
}

Cells range_of(const Cells& parts) {
  std::vector<double> numbers;
  for (const std::string& part : parts) {
    if (const std::optional<double> number = parse_number(part)) numbers.push_back(*number);
  }
  if (parts.size() != 3 || numbers.size() != 3 || numbers[2] <= 0 || numbers[1] < numbers[0])
    throw InputError("a range is FROM:TO:STEP, upward, such as 0:1:0.25");
  const double steps = std::floor((numbers[1] - numbers[0]) / numbers[2] + 1e-9);
  check_size(steps);
  Cells values;
  for (int step = 0; step <= steps; step++) {
    const double value = numbers[0] + step * numbers[2];
    values.push_back(fmt::format("{:.12g}", std::abs(value) < numbers[2] * 1e-9 ? 0 : value));
  }
  return values;
}

/// The lines from the header on, which may have a title or notes above it.
std::vector<CsvLine> table_in(std::string_view text, const std::string& name,
                              const Settings& settings) {
  const auto has_a_key = [&](const std::string& cell) {
    return is_a_key(lower_case(cell), settings);
  };
  std::string skipped;
  char delimiter = ',';
  for (std::string_view rest = text; !rest.empty(); skipped += '\n') {
    std::string line(rest.substr(0, rest.find('\n')));
    const std::size_t first = line.find_first_of(",;\t|");
    // With one column, a comma can only be a decimal one.
    delimiter = first == std::string::npos ? ';' : line[first];
    check_width(line, delimiter, name, skipped.size() + 1);
    std::erase(line, '"');
    if (std::ranges::any_of(split(line, delimiter), has_a_key))
      return parse_csv(skipped + std::string(rest), delimiter, name);
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  }
  // Its first line is then taken for a header, which is refused with a suggestion.
  return parse_csv(text, delimiter, name);
}

/// Decimal commas become points. "1,500" and "1.500" are read only if the rest of the table, or
/// the lack of any comma in it, shows which sign is the decimal one.
class NumberReader {
 public:
  explicit NumberReader(const std::vector<CsvLine>& lines) {
    for (const CsvLine& line : lines) {
      for (const std::string& cell : line.cells) {
        if (!parse_number(with_a_point(cell)) || is_grouped(cell)) continue;
        has_commas_ = has_commas_ || cell.find(',') != std::string::npos;
        has_points_ = has_points_ || cell.find('.') != std::string::npos;
      }
    }
  }

  std::string plain(const std::string& cell) const {
    const bool has_a_comma = cell.find(',') != std::string::npos;
    if (is_grouped(cell) && (has_a_comma ? !has_commas_ || has_points_ : has_commas_)) {
      throw InputError(in_quotes(cell) +
                       " could be a decimal or have a thousands separator; write "
                       "it without the separator, or with another number of decimals");
    }
    return parse_number(with_a_point(cell)) ? with_a_point(cell) : cell;
  }

 private:
  static std::string with_a_point(std::string cell) {
    std::ranges::replace(cell, ',', '.');
    return cell;
  }

  static bool is_grouped(const std::string& cell) {
    static const std::regex grouped("[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}");
    return cell.size() < longest_number && std::regex_match(cell, grouped);
  }

  bool has_commas_ = false;
  bool has_points_ = false;
};

}  // namespace

void Design::vary(const std::string& argument, const Settings& settings) {
  try {
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos) throw InputError("expected KEY=A,B,C or KEY=FROM:TO:STEP");
    add_key(*this, std::string(trimmed(argument.substr(0, equals))), settings);
    const std::string list = argument.substr(equals + 1);
    Cells values =
        list.find(':') == std::string::npos ? split(list, ',') : range_of(split(list, ':'));
    check_size(static_cast<double>(points.size()) * static_cast<double>(values.size()));
    Settings trial = settings;
    for (std::string& value : values) value = checked_value(keys.back(), value, trial);
    std::vector<Cells> crossed;
    for (const Cells& point : points) {
      for (const std::string& value : values) crossed.emplace_back(point).push_back(value);
    }
    points = std::move(crossed);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--vary {}: {}", in_quotes(argument), error.what()));
  }
}

std::vector<std::string> Design::overrides(std::size_t point) const {
  std::vector<std::string> assignments;
  assignments.reserve(keys.size());
  for (std::size_t index = 0; index < keys.size(); index++)
    assignments.push_back(keys[index] + "=" + points.at(point)[index]);
  return assignments;
}

Design parse_design(std::string_view content, const std::string& name, const Settings& settings) {
  std::vector<CsvLine> lines = table_in(plain_text(content, name), name, settings);
  // Not any "#", with which a spreadsheet's errors start.
  std::erase_if(lines, [](const CsvLine& line) { return line.cells[0].starts_with("# "); });
  if (lines.empty())
    throw InputError(name + ": a design needs a line of keys, and then lines of values");
  const NumberReader numbers(lines);
  const Cells& header = lines[0].cells;
  Design design{.points = {}};
  Settings trial = settings;
  for (const auto& [number, cells] : lines) {
    try {
      if (number != lines[0].number) design.points.emplace_back();
      for (std::size_t column = 0; column < std::max(header.size(), cells.size()); column++) {
        const std::string key = column < header.size() ? lower_case(header[column]) : "";
        const std::string cell = column < cells.size() ? cells[column] : "";
        if (key.empty() && !cell.empty())
          throw InputError(in_quotes(cell) + " is in a column that has no key");
        if (key.empty() || std::ranges::count(headings_of_notes, key) > 0) continue;
        if (design.points.empty()) {
          add_key(design, key, settings);
        } else {
          if (cell.empty()) throw InputError("there is no value for " + key);
          design.points.back().push_back(checked_value(key, numbers.plain(cell), trial));
        }
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", name, number, error.what()));
    }
  }
  if (design.points.empty()) throw InputError(name + ": there are keys, but no line of values");
  return design;
}

}  // namespace formicary
