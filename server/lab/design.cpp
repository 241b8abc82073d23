#include "lab/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"

namespace formicary {
namespace {

/// Exactly if it is in digits, and otherwise as in 1.1e+01 or 11.0.
std::uint64_t seed_in(std::string_view text) {
  constexpr double largest_exact = 1e15;
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), seed);
  if (error == std::errc() && end == text.end()) return seed;
  const double number = parse_number(text).value_or(-1);
  if (number < 0 || number > largest_exact || number != std::floor(number))
    throw InputError("a seed is a whole number from 0 up, not " + in_quotes(text));
  return static_cast<std::uint64_t>(number);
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
  if (numbers[2] > (numbers[1] - numbers[0]) * (1 + 1e-9))
    throw InputError(
        "the step is larger than the range; the order is FROM:TO:STEP, where NetLogo has the step "
        "in the middle");
  const double steps = std::floor((numbers[1] - numbers[0]) / numbers[2] + 1e-9);
  check_size(steps);
  Cells values;
  for (int step = 0; step <= steps; step++) {
    const double value = numbers[0] + step * numbers[2];
    values.push_back(fmt::format("{:.15g}", std::abs(value) < numbers[2] * 1e-9 ? 0 : value));
  }
  return values;
}

}  // namespace

bool is_a_design_key(const std::string& key, const Settings& settings) {
  return key == "preset" || key == "seed" || settings.find(key) != nullptr;
}

std::string checked_value(const std::string& key, const std::string& text, Settings& settings) {
  if (key == "seed") return std::to_string(seed_in(trimmed(text)));
  settings.assign(key, text);
  return key == "preset" ? text : fmt::format("{:.12g}", settings.number(key));
}

void Design::add_key(const std::string& key, const Settings& settings) {
  if (!is_a_design_key(key, settings)) settings.at(key);
  if (std::ranges::count(keys, key) > 0) throw InputError(key + " is varied twice");
  keys.push_back(key);
}

std::vector<std::uint64_t> Design::take_seeds() {
  std::vector<std::uint64_t> seeds;
  const auto column = std::ranges::find(keys, "seed") - keys.begin();
  if (column == std::ssize(keys)) return seeds;
  keys.erase(keys.begin() + column);
  for (Cells& point : points) {
    seeds.push_back(seed_in(point.at(column)));
    point.erase(point.begin() + column);
  }
  return seeds;
}

void Design::vary(const std::string& argument, const Settings& settings) {
  try {
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos) throw InputError("expected KEY=A,B,C or KEY=FROM:TO:STEP");
    add_key(std::string(trimmed(argument.substr(0, equals))), settings);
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

}  // namespace formicary
