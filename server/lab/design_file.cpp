#include "lab/design_file.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <regex>
#include <set>
#include <span>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

constexpr std::size_t longest_number = 64;
constexpr std::size_t most_cells = 4'000'000;
constexpr std::string_view netlogo_run = "[run number]";
/// What pandas and R call the index, once they have read their own file back.
constexpr std::array<std::string_view, 5> headings_of_an_index = {"", "index", "unnamed: 0", "x",
                                                                  "...1"};
constexpr std::array<std::string_view, 6> headings_of_labels = {"id",    "run",       "name",
                                                                "label", netlogo_run, "[step]"};
constexpr std::array<std::string_view, 6> headings_of_notes = {"note",    "notes",   "remark",
                                                               "remarks", "comment", "comments"};
constexpr std::array<std::string_view, 5> labels_of_sums = {"total", "totals", "subtotal",
                                                            "grand total", "sum"};
constexpr std::array<std::string_view, 2> labels_of_means = {"mean", "average"};

bool is_among(std::string_view word, std::span<const std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

struct Table {
  std::vector<CsvLine> lines;  // from the header on
  bool has_semicolons = false;
};

/// NumPy's, whose columns are parted by spaces unless it is told otherwise.
std::string with_commas_for_spaces(std::string_view text) {
  std::string changed;
  for (const std::string& line : split(text, '\n')) {
    Cells words = split(line, ' ');
    std::erase(words, "");
    changed += (line.starts_with("# ") ? line : joined(words, ",")) + '\n';
  }
  return changed;
}

/// From the first line that has a key, as a title or notes may stand above it. A line behind a "#"
/// is looked at only if `is_commented`, and must then be all keys.
std::optional<Table> table_from_header(std::string_view text, const std::string& name,
                                       const Settings& settings, bool is_commented) {
  const auto is_a_key = [&](const std::string& cell) {
    return is_a_design_key(lower_case(trimmed(cell)), settings);
  };
  std::string skipped;
  for (std::string_view rest = text; !rest.empty(); skipped += '\n') {
    const std::size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
    const std::string_view from_here = rest.substr(is_commented ? 1 : 0);
    std::string line(from_here.substr(0, from_here.find('\n')));
    const bool is_wanted = is_commented ? rest.starts_with('#') : !rest.starts_with("# ");
    rest.remove_prefix(length);
    if (!is_wanted) continue;
    const std::size_t first = line.find_first_of(",;\t|");
    // With one column, a comma can only be a decimal one.
    const char delimiter = first == std::string::npos ? ';' : line[first];
    check_width(line, first == std::string::npos ? ' ' : delimiter, name, skipped.size() + 1);
    std::erase(line, '"');
    const Cells cells = split(line, delimiter);
    if (is_commented ? std::ranges::all_of(cells, is_a_key) : std::ranges::any_of(cells, is_a_key))
      return Table{parse_csv(skipped + std::string(from_here), delimiter, name, most_cells),
                   line.find(';') != std::string::npos};
    if (first == std::string::npos && std::ranges::all_of(split(trimmed(line), ' '), is_a_key))
      return Table{parse_csv(skipped + with_commas_for_spaces(from_here), ',', name, most_cells)};
  }
  return std::nullopt;
}

Table table_in(std::string_view text, const std::string& name, const Settings& settings) {
  std::optional<Table> table = table_from_header(text, name, settings, false);
  if (!table) table = table_from_header(text, name, settings, true);
  // Its first line is then taken for a header, which is refused with a suggestion.
  if (!table)
    table = {
        parse_csv(text, text.find(';') == std::string_view::npos ? ',' : ';', name, most_cells)};
  // Not any "#", with which a spreadsheet's errors start.
  std::erase_if(table->lines, [](const CsvLine& line) { return line.cells[0].starts_with("# "); });
  return std::move(*table);
}

/// Decimal commas become points. "1,500" and "1.500" are read only if the rest of the table, or
/// the lack of any comma or semicolon in it, shows which sign is the decimal one.
class NumberReader {
 public:
  NumberReader(const Table& table, const std::function<bool(std::size_t)>& holds_values)
      : has_semicolons_(table.has_semicolons) {
    for (const CsvLine& line : table.lines) {
      for (std::size_t column = 0; column < line.cells.size(); column++) {
        const std::string& cell = line.cells[column];
        if (!holds_values(column)) continue;
        if (!parse_number(with_a_point(cell)) || is_grouped(cell)) continue;
        has_commas_ = has_commas_ || cell.find(',') != std::string::npos;
        has_points_ = has_points_ || cell.find('.') != std::string::npos;
      }
    }
  }

  std::string plain(const std::string& cell) const {
    const bool has_a_comma = cell.find(',') != std::string::npos;
    if (is_grouped(cell) && (has_a_comma ? !has_commas_ || has_points_
                                         : has_commas_ || (has_semicolons_ && !has_points_))) {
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

  bool has_semicolons_;
  bool has_commas_ = false;
  bool has_points_ = false;
};

Cells in_lower_case(Cells cells) {
  for (std::string& cell : cells) cell = lower_case(cell);
  return cells;
}

class DesignReader {
 public:
  DesignReader(const Table& table, Settings settings)
      : headings_(in_lower_case(table.lines.front().cells)),
        numbers_(table, [this](std::size_t column) { return holds_values(column); }),
        settings_(std::move(settings)) {}

  void read_header() {
    for (std::size_t column = 0; column < headings_.size(); column++) {
      if (holds_values(column)) design_.add_key(headings_[column], settings_);
    }
  }

  void read_row(const CsvLine& line) {
    Cells cells = line.cells;
    cells.resize(std::max(cells.size(), headings_.size()));
    headings_.resize(cells.size());
    if (is_no_point(cells, line.number)) return;
    doubt_ = may_sum_up(cells) ? line.number : 0;
    Cells& point = design_.points.emplace_back();
    for (std::size_t column = 0; column < cells.size(); column++) {
      const std::string& key = headings_[column];
      const std::string& cell = cells[column];
      if (holds_values(column)) {
        if (cell.empty()) throw InputError("there is no value for " + key);
        point.push_back(checked_value(key, numbers_.plain(cell), settings_));
      } else if (key.empty() && !cell.empty() && (column != 0 || is_a_fraction(cell))) {
        throw InputError(in_quotes(cell) + " is in a column that has no key");
      }
    }
  }

  /// The line of the last point, if that may be no point but sum up those above it; else 0.
  int doubt() const { return doubt_; }
  const Design& design() const { return design_; }

 private:
  bool holds_labels(std::size_t column) const {
    return is_among(headings_[column], headings_of_labels) ||
           (column == 0 && is_among(headings_[0], headings_of_an_index));
  }

  bool holds_values(std::size_t column) const {
    return column < headings_.size() && !headings_[column].empty() && !holds_labels(column) &&
           !is_among(headings_[column], headings_of_notes);
  }

  bool is_a_fraction(const std::string& cell) const {
    const double number = parse_number(numbers_.plain(cell)).value_or(0);
    return number != std::floor(number);
  }

  /// A row of sums is none, and nor is a later step of one of NetLogo's runs.
  bool is_no_point(const Cells& cells, int line) {
    for (std::size_t column = 0; column < cells.size(); column++) {
      if (headings_[column] == netlogo_run && !runs_.insert(cells[column]).second) return true;
      if (headings_[column] == "preset" || (column != 0 && !holds_labels(column))) continue;
      if (!is_among(label_in(cells[column]), labels_of_sums)) continue;
      spdlog::info("line {} of the design is labelled {}, and is left out", line,
                   in_quotes(cells[column]));
      return true;
    }
    return false;
  }

  /// By its label, or because the rows above are numbered and it is not.
  bool may_sum_up(const Cells& cells) {
    bool may = false;
    for (std::size_t column = 0; column < cells.size(); column++) {
      if (holds_values(column)) continue;
      const std::string label = label_in(cells[column]);
      const bool is_numbered = holds_labels(column) && parse_number(label);
      may = may || is_among(label, labels_of_means) || is_among(label, labels_of_sums) ||
            (!is_numbered && !unnumbered_.contains(column));
      if (!is_numbered) unnumbered_.insert(column);
    }
    return may && design_.points.size() > 1;
  }

  /// Without what follows it, as in "Total:" or "Total (2 runs)".
  static std::string label_in(const std::string& cell) {
    return lower_case(trimmed(std::string_view(cell).substr(0, cell.find_first_of(":("))));
  }

  Cells headings_;
  const NumberReader numbers_;
  Settings settings_;
  std::set<std::string> runs_;
  std::set<std::size_t> unnumbered_;  // columns
  int doubt_ = 0;
  Design design_{.points = {}};
};

}  // namespace

Design parse_design(std::string_view content, const std::string& name, const Settings& settings) {
  const Table table = table_in(plain_text(content, name), name, settings);
  if (table.lines.empty())
    throw InputError(name + ": a design needs a line of keys, and then lines of values");
  DesignReader reader(table, settings);
  for (const CsvLine& line : table.lines) {
    try {
      if (&line == &table.lines.front()) {
        reader.read_header();
      } else {
        reader.read_row(line);
      }
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", name, line.number, error.what()));
    }
  }
  if (reader.design().points.empty())
    throw InputError(name + ": there are keys, but no line of values");
  if (reader.doubt() != 0) {
    throw InputError(fmt::format(
        "{}:{}: this could be a point, or sum up the rows above; remove it, or label it like them",
        name, reader.doubt()));
  }
  return reader.design();
}

}  // namespace formicary
