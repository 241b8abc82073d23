#include "common/times.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <ctime>
#include <regex>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

constexpr std::size_t longest_text = 64;

std::string formatted(std::int64_t time_ms, const char* format) {
  const auto seconds = static_cast<std::time_t>(time_ms / 1000);
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  std::array<char, longest_text> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

std::optional<std::chrono::milliseconds> duration_in(std::string_view text) {
  constexpr double longest_seconds = 1e10;
  static const std::regex form(
      R"(([0-9]*\.?[0-9]+) ?(|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?))");
  const std::string plain = lower_case(trimmed(text));
  std::smatch match;
  if (plain.size() > longest_text || !std::regex_match(plain, match, form)) return std::nullopt;
  const char unit = match[2].str()[0];
  const double seconds = parse_number(match[1].str()).value_or(0) *
                         (unit == 'd' ? 86400 : (unit == 'h' ? 3600 : (unit == 'm' ? 60 : 1)));
  if (seconds > longest_seconds) return std::nullopt;
  return std::chrono::milliseconds(std::llround(seconds * 1000));
}

std::optional<std::int64_t> date_in(const std::string& text) {
  static const std::regex form(
      R"((\d{4})-(\d\d)-(\d\d)(?:[t ]([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(\.\d+)?)?)?)"
      R"( ?(z|utc|([+-])(\d\d):?([0-5]\d)?)?)");
  std::smatch match;
  if (text.size() > longest_text || !std::regex_match(text, match, form)) return std::nullopt;
  const auto number = [&](int group) { return match[group].matched ? std::stoi(match[group]) : 0; };
  if (!(std::chrono::year(number(1)) / number(2) / number(3)).ok()) return std::nullopt;
  std::tm parts{number(6), number(5), number(4), number(3), number(2) - 1, number(1) - 1900};
  parts.tm_isdst = -1;
  const int offset = (match[9] == "-" ? -60 : 60) * (number(10) * 60 + number(11));
  const std::int64_t seconds = match[8].matched ? timegm(&parts) - offset : std::mktime(&parts);
  return seconds * 1000 + std::llround(parse_number("0" + match[7].str()).value_or(0) * 1000);
}

}  // namespace

std::int64_t now_ms() {
  using namespace std::chrono;
  return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

std::string time_text(std::int64_t time_ms) { return formatted(time_ms, "%FT%TZ"); }

std::string time_as_name(std::int64_t time_ms) {
  return fmt::format("{}.{:03}Z", formatted(time_ms, "%Y%m%dT%H%M%S"), time_ms % 1000);
}

std::chrono::milliseconds parse_duration(std::string_view text) {
  if (const auto duration = duration_in(text)) return *duration;
  throw InputError(in_quotes(text) + " is not a length of time, such as 90s, 10m, 1.5h or 2d");
}

std::int64_t parse_time(std::string_view text, std::int64_t now) {
  std::string plain = lower_case(trimmed(text));
  if (const auto date = date_in(plain)) return *date;
  if (plain.ends_with("ago")) plain.resize(plain.size() - 3);
  // A bare number could as well be a tick, or a Unix time.
  if (const auto duration = duration_in(plain); duration && !parse_number(trimmed(plain)))
    return now - duration->count();
  throw InputError(
      in_quotes(text) +
      R"( is not a time, such as "10m ago", "2026-03-14 09:26" or 2026-03-14T09:26:53Z)");
}

}  // namespace formicary
