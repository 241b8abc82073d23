// CSV text as rows of cells.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace formicary {

using Cells = std::vector<std::string>;

struct CsvLine {
  int number = 0;  // on which it ends
  Cells cells;
};

/// Leaves out lines that are all blank. Throws InputError, with `name` and the line.
std::vector<CsvLine> parse_csv(std::string_view text, char delimiter, const std::string& name,
                               std::size_t most_cells = SIZE_MAX);

/// With commas, quotes where they are needed, and a line end.
std::string csv_line(const Cells& cells);

/// Throws InputError if a line of a table could have more cells than any real one.
void check_width(std::string_view line, char delimiter, const std::string& name,
                 std::size_t number);

}  // namespace formicary
