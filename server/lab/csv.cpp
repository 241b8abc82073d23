#include "lab/csv.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

struct Reading {
  std::vector<CsvLine> lines;
  CsvLine line{1};
  std::size_t cells = 0;
};

void take_cell(void* text, std::size_t size, void* reading) {
  static_cast<Reading*>(reading)->line.cells.emplace_back(
      size == 0 ? "" : trimmed({static_cast<const char*>(text), size}));
}

void take_line(int /*end*/, void* state) {
  Reading& reading = *static_cast<Reading*>(state);
  if (!std::ranges::all_of(reading.line.cells, &std::string::empty)) {
    reading.lines.push_back(reading.line);
    reading.cells += reading.line.cells.size();
  }
  reading.line.cells.clear();
}

}  // namespace

void check_width(std::string_view line, char delimiter, const std::string& name,
                 std::size_t number) {
  constexpr int most_columns = 16384;  // as in a spreadsheet
  if (std::ranges::count(line, delimiter) >= most_columns)
    throw InputError(
        fmt::format("{}:{}: a table can have at most {} columns", name, number, most_columns));
}

std::vector<CsvLine> parse_csv(std::string_view text, char delimiter, const std::string& name,
                               std::size_t most_cells) {
  constexpr std::size_t most_lines = limits::runs + 1000;  // with a header and notes
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
  csv_set_space_func(&parser, [](unsigned char sign) { return sign == ' ' ? 1 : 0; });
  Reading reading;
  const auto refuse = [&] {
    return InputError(
        fmt::format("{}:{}: a quotation mark is out of place", name, reading.line.number));
  };
  // A line at a time, so that its number is known.
  for (; !text.empty(); reading.line.number++) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    check_width(text.substr(0, size), delimiter, name, reading.line.number);
    if (csv_parse(&parser, text.data(), size, take_cell, take_line, &reading) != size)
      throw refuse();
    if (reading.cells + reading.line.cells.size() > most_cells)
      throw InputError(fmt::format("{}: this table can have at most {} cells", name, most_cells));
    if (reading.lines.size() > most_lines)
      throw InputError(fmt::format("{}: a sweep can have at most {} runs", name, limits::runs));
    text.remove_prefix(size);
  }
  reading.line.number--;
  if (csv_fini(&parser, take_cell, take_line, &reading) != 0) throw refuse();
  return std::move(reading.lines);
}

std::string csv_line(const Cells& cells) {
  Cells written = cells;
  for (std::string& cell : written) {
    // A spreadsheet would take it for a formula.
    if (cell.find_first_of("=+-@") == 0 && !parse_number(cell)) cell.insert(0, 1, '\'');
    if (cell.find_first_of(",\"\r\n") == std::string::npos) continue;
    std::string quoted(2 * cell.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), cell.data(), cell.size()));
    cell = std::move(quoted);
  }
  return joined(written, ",") + "\n";
}

}  // namespace formicary
