#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "kernels/base/layout.h"
#include "scenario/map_file.hpp"

namespace formicary {
namespace {

constexpr int ants_map_scale = 6;
constexpr int moving_ai_scale = 2;
constexpr int most_players = 10;

/// Reads line by line: header lines, then rows, which in the Ants format each start with "m".
class TextMapReader {
 public:
  TextMapReader(std::string name, int first_line) : name_(std::move(name)), line_(first_line - 1) {}

  void read(std::string_view line) {
    line_++;
    if (line.empty() || line.starts_with('#')) return;
    if (in_moving_ai_rows_) {
      add_row(line);
      return;
    }
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    const std::string key = lower_case(line.substr(0, gap));
    const std::string_view value = trimmed(line.substr(gap));
    if (key == "m") {
      add_row(value);
    } else if (key == "map") {
      in_moving_ai_rows_ = true;
    } else if (key == "type") {
      has_corners_ = lower_case(value) == "octile-corner";
    } else if (key == "rows" || key == "height") {
      set_size(map_.grid.rows, key, value);
    } else if (key == "cols" || key == "width") {
      set_size(map_.grid.columns, key, value);
    } else if (key == "players") {
      players_ = whole_number(key, value, most_players);
    } else if (key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") != std::string::npos) {
      fail(fmt::format(R"({} is not a header; rows start with "m " or follow a line "map")",
                       in_quotes(line)));
    }
  }

  MapFile finish() {
    if (rows_read_ == 0 && rows_of_heights_ != 0) {
      rows_read_ = rows_of_heights_;
      map_.grid.ground.assign(static_cast<std::size_t>(rows_read_) * map_.grid.columns,
                              GROUND_SOIL);
    }
    if (rows_read_ == 0)
      fail(
          R"(no rows; an Ants map has rows that start with "m ", and a Moving AI map has them after a line "map")");
    if (rows_read_ < map_.grid.rows) {
      fail(fmt::format("the map ends after {} of its {} rows", rows_read_, map_.grid.rows));
    }
    if (has_corners_ && in_moving_ai_rows_) drop_far_corners();
    map_.wraps = !in_moving_ai_rows_;
    map_.usual_scale = in_moving_ai_rows_ ? moving_ai_scale : ants_map_scale;
    return std::move(map_);
  }

 private:
  std::string origin() const { return fmt::format("{}:{}", name_, std::max(line_, 1)); }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(origin() + ": " + cause);
  }

  int whole_number(const std::string& key, std::string_view text, int most) const {
    const double value = parse_number(text).value_or(0);
    if (value < 1 || value > most || value != std::floor(value)) {
      fail(fmt::format("{} must be a whole number from 1 to {}, not {}", key, most,
                       in_quotes(text)));
    }
    return static_cast<int>(value);
  }

  void set_size(int& size, const std::string& key, std::string_view text) {
    if (size != 0) fail(key + " is given twice");
    size = whole_number(key, text, limits::largest_world_cells);
  }

  void add_row(std::string_view row) {
    if (map_.grid.rows == 0 || map_.grid.columns == 0) {
      fail(in_moving_ai_rows_ ? "height and width must come before the rows"
                              : "rows and cols must come before the rows");
    }
    if (rows_read_ == map_.grid.rows)
      fail(fmt::format("more than the {} rows that the header gives", rows_read_));
    if (std::ssize(row) != map_.grid.columns) {
      fail(fmt::format("this row has {} squares, but the header gives {}", row.size(),
                       map_.grid.columns));
    }
    if (has_corners_ && rows_of_heights_ < map_.grid.rows) {
      skip_heights(row);
      return;
    }
    for (int column = 0; column < map_.grid.columns; column++) {
      const std::optional<std::uint8_t> ground =
          in_moving_ai_rows_ ? moving_ai_square(row[column]) : ants_square(row[column], column);
      if (!ground)
        fail(fmt::format("unknown square {} in column {}", in_quotes(row.substr(column, 1)),
                         column + 1));
      map_.grid.ground.push_back(*ground);
    }
    rows_read_++;
  }

  /// An octile-corner map gives the height of every corner first, and then any rows of ground.
  void skip_heights(std::string_view row) {
    // Heights above 9 go on in the order of ASCII.
    if (const std::size_t column = row.find_first_not_of("0123456789:;<=>?");
        column != std::string_view::npos) {
      fail(fmt::format(
          "{} in column {} is no height; an octile-corner map starts with {} rows of digits",
          in_quotes(row.substr(column, 1)), column + 1, map_.grid.rows));
    }
    rows_of_heights_++;
  }

  /// There is one more corner each way than there are squares.
  void drop_far_corners() {
    MapGrid& grid = map_.grid;
    if (grid.rows < 2 || grid.columns < 2)
      fail("an octile-corner map needs a height and width of at least 2");
    MapGrid squares{grid.columns - 1, grid.rows - 1};
    for (std::ptrdiff_t row = 0; row < squares.rows; row++) {
      const auto first = grid.ground.begin() + row * grid.columns;
      squares.ground.insert(squares.ground.end(), first, first + squares.columns);
    }
    grid = std::move(squares);
  }

  /// Lower case marks a slope in an octile-corner map.
  static std::optional<std::uint8_t> moving_ai_square(char letter) {
    const int square = std::toupper(static_cast<unsigned char>(letter));
    if (square == '.' || square == 'G' || square == 'S') return GROUND_SOIL;
    if (square == '@' || square == 'O' || square == 'T') return GROUND_ROCK;
    if (square == 'W') return GROUND_WATER;
    return std::nullopt;
  }

  std::optional<std::uint8_t> ants_square(char square, int column) {
    const double x = column + 0.5;
    const double y = rows_read_ + 0.5;
    const bool is_digit = square >= '0' && square <= '9';
    if (square == '%') return GROUND_WATER;
    if (square == '*') {
      map_.piles.push_back({origin(), x, y, 0.5});
    } else if (is_digit || (square >= 'A' && square <= 'J')) {
      const int player = square - (is_digit ? '0' : 'A');
      if (player >= players_)
        fail(fmt::format("hill \"{}\" is of a player beyond the {} that the header gives", square,
                         players_));
      map_.nests[player].push_back({origin(), x, y});
    } else if (square != '.' && square != '!' && (square < 'a' || square > 'j')) {
      return std::nullopt;
    }
    return GROUND_SOIL;
  }

  std::string name_;
  int line_;
  int rows_read_ = 0;
  int players_ = most_players;
  int rows_of_heights_ = 0;
  bool in_moving_ai_rows_ = false;
  bool has_corners_ = false;
  MapFile map_;
};

}  // namespace

MapFile parse_text_map(std::string_view text, const std::string& name, int first_line) {
  TextMapReader reader(name, first_line);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    reader.read(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return reader.finish();
}

}  // namespace formicary
