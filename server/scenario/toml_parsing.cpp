#include "scenario/toml_parsing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"

namespace formicary {
namespace {

constexpr int most_key_parts = 8;

/// Just past the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char mark = text[start];
  const bool is_long = text.substr(start).starts_with(std::string(3, mark));
  const std::string closing(is_long ? 3 : 1, mark);
  std::size_t at = start + closing.size();
  while (at < text.size() && !text.substr(at).starts_with(closing))
    at += mark == '"' && text[at] == '\\' ? 2 : 1;
  // A long string may end with marks of its own.
  return is_long ? text.find_first_not_of(mark, at) : at + 1;
}

/// The parser limits how deep brackets go, but would overflow the stack on a long dotted key.
void check_keys(std::string_view text, const std::string& file) {
  int parts = 1;
  for (std::size_t at = 0; at < text.size();) {
    const char sign = text[at];
    if (sign == '\n' || sign == '=' || sign == ',') parts = 1;
    if (sign == '.' && ++parts > most_key_parts) {
      throw InputError(fmt::format("{}:{}: a key can have at most {} dotted parts", file,
                                   1 + std::ranges::count(text.substr(0, at), '\n'),
                                   most_key_parts));
    }
    if (sign == '"' || sign == '\'') {
      at = end_of_string(text, at);
    } else {
      at = sign == '#' ? text.find('\n', at) : at + 1;
    }
  }
}

}  // namespace

toml::table parse_toml(std::string_view text, const std::string& file) {
  check_keys(text, file);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw InputError(
        fmt::format("{}:{}: {}", file, error.source().begin.line, error.description()));
  }
}

}  // namespace formicary
