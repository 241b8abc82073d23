#include "common/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <cmath>
#include <numeric>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary {
namespace {

namespace utf = boost::locale::utf;

constexpr std::size_t longest_quotation = 80;
constexpr std::size_t most_choices_listed = 30;

bool is_printable(utf::code_point point) {
  const bool is_control = point < 0x20 || (point >= 0x7f && point < 0xa0);
  // Line breaks, and marks that would turn round the text after them.
  const bool upsets_layout =
      (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
  return point != utf::illegal && point != utf::incomplete && !is_control && !upsets_layout;
}

/// Takes the first character off the text. If that is not printable, takes one byte and escapes it.
std::string take_character(std::string_view& text) {
  const char* end = text.begin();
  const bool is_shown = is_printable(utf::utf_traits<char>::decode(end, text.end()));
  const std::string_view taken = text.substr(0, is_shown ? end - text.begin() : 1);
  text.remove_prefix(taken.size());
  return is_shown ? std::string(taken)
                  : fmt::format("\\x{:02x}", static_cast<unsigned char>(taken[0]));
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

#ifndef __EMSCRIPTEN__  // whose library cannot, and whose viewer need not
std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}
#endif

std::string valid_text(std::string_view text) {
  std::string valid;
  while (!text.empty()) valid += take_character(text);
  return valid;
}

std::string in_quotes(std::string_view text) {
  std::string quotation = "\"";
  while (!text.empty() && quotation.size() < longest_quotation) {
    if (text[0] == '"' || text[0] == '\\') quotation += '\\';
    quotation += take_character(text);
  }
  return quotation + (text.empty() ? "\"" : "...\"");
}

std::optional<std::string> fault_in_line(std::string_view text, std::string_view what,
                                         std::size_t most_bytes) {
  if (trimmed(text).empty()) return fmt::format("{} cannot be blank", what);
  if (text.size() > most_bytes)
    return fmt::format("{} can be at most {} bytes long", what, most_bytes);
  if (valid_text(text) != text)
    return fmt::format("{} must be UTF-8 text without control characters", what);
  return std::nullopt;
}

std::optional<std::string> fault_in_name(std::string_view name) {
  return fault_in_line(name, "a name", limits::name_bytes);
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); column++) {
      const std::size_t replacing = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replacing, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::string plain_text(std::string_view text, const std::string& name) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    throw InputError(name + ":1: the file is UTF-16; save it as UTF-8");
  }
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  std::string plain(text);
  if (plain.find('\n') == std::string::npos) std::ranges::replace(plain, '\r', '\n');
  return plain;
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char sign) {
    return std::isalnum(sign) != 0 ||
           std::string_view("/._-=").find(static_cast<char>(sign)) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return text;
  std::string word = "'";
  for (const char sign : text) word += sign == '\'' ? R"('\'')" : std::string(1, sign);
  return word + "'";
}

std::string aligned(const std::vector<std::vector<std::string>>& rows) {
  const auto letters = [](const std::string& cell) -> std::size_t {
    return std::ranges::count_if(cell, [](unsigned char byte) { return (byte & 0xc0U) != 0x80; });
  };
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); column++)
      widths[column] = std::max(widths[column], letters(valid_text(row[column])));
  }
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t column = 0; column < row.size(); column++) {
      const std::string cell = valid_text(row[column]);
      text += cell + std::string(widths[column] + 2 - letters(cell), ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string suggestion(std::string_view wrong, const std::vector<std::string>& choices) {
  const std::string typed = lower_case(wrong.substr(0, longest_quotation));
  const auto distance = [&](const std::string& choice) {
    return edit_distance(typed, lower_case(choice));
  };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  if (nearest == choices.end()) return "";
  if (distance(*nearest) > typed.size() / 2 && choices.size() <= most_choices_listed) {
    return "; the choices are " + joined(choices);
  }
  return fmt::format("; did you mean \"{}\"?", *nearest);
}

std::string time_played(std::uint64_t ticks, std::uint32_t ticks_in_a_second) {
  const std::uint64_t seconds = ticks / std::max(1U, ticks_in_a_second);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string time_in_words(std::uint64_t ticks, std::uint32_t ticks_in_a_second) {
  std::uint64_t left = ticks / ticks_in_a_second;
  std::vector<std::string> parts;
  for (const auto& [unit, seconds] :
       {std::pair("day", 86'400U), {"hour", 3600U}, {"minute", 60U}, {"second", 1U}}) {
    const std::uint64_t count = left / seconds;
    left %= seconds;
    const bool is_the_second = !parts.empty();
    if (count != 0) parts.push_back(fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s"));
    if (is_the_second) break;
  }
  return parts.empty() ? "0 seconds" : joined(parts, " ");
}

std::string scaled_bytes(std::uint64_t bytes) {
  constexpr std::array units = {"KiB", "MiB", "GiB", "TiB"};
  auto size = static_cast<double>(bytes) / 1024;
  std::size_t unit = 0;
  for (; size >= 1024 && unit + 1 < units.size(); unit++) size /= 1024;
  return fmt::format("{:.1f} {}", size, units.at(unit));
}

}  // namespace formicary
