#include "cli/written_values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary::cli {

std::string with_home(const std::string& path) {
  if (path.starts_with("$HOME") || path.starts_with("${") ||
      (path.starts_with('~') && path.size() > 1 && path[1] != '/'))
    throw InputError("only ~/ is expanded, so write " + in_quotes(path) + " with that or in full");
  if (path != "~" && !path.starts_with("~/")) return path;
  const char* home = std::getenv("HOME");  // NOLINT(concurrency-mt-unsafe): one thread
  if (home == nullptr || *home != '/')
    throw InputError("HOME is not set, so write " + in_quotes(path) + " in full");
  return home + path.substr(1);
}

void check_unquoted(const std::string& variable, const std::string& value) {
  if (value.find_first_of("\"'") == 0 && value.find(value[0], 1) != std::string::npos)
    throw InputError(variable +
                     " is in quotes, which `docker run --env-file` passes on as part of "
                     "the value; take them off");
}

std::uint64_t parse_size(const std::string& text) {
  constexpr std::string_view prefixes = "kmgtpe";
  constexpr double largest = 1e19;
  const std::size_t digits = std::min(text.find_first_not_of("+0123456789."), text.size());
  const std::string written = lower_case(trimmed(std::string_view(text).substr(digits)));
  std::string_view unit = written;
  if (unit.ends_with('b')) unit.remove_suffix(1);
  const bool is_binary = unit.size() == 2 && unit.ends_with('i');
  if (is_binary) unit.remove_suffix(1);
  const std::optional<double> number = parse_number(text.substr(0, digits));
  const std::size_t prefix = unit.size() == 1 ? prefixes.find(unit) : std::string_view::npos;
  if (!number || (!unit.empty() && prefix == std::string_view::npos))
    throw InputError(in_quotes(text) + " is not a size, such as 500MB or 1.5GiB");
  const double bytes = *number * std::pow(is_binary ? 1024 : 1000, unit.empty() ? 0 : prefix + 1);
  if (bytes > largest) throw InputError(in_quotes(text) + " is too large a size");
  return static_cast<std::uint64_t>(std::round(bytes));
}

}  // namespace formicary::cli
