#include "cli/settings_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "scenario/toml_parsing.hpp"
#include "scenario/toml_values.hpp"

namespace formicary::cli {
namespace {

std::string text_of(const toml::node& node, const std::string& origin) {
  if (const auto* text = node.as_string()) return std::string(trimmed(text->get()));
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  throw InputError(origin + ": a value must be text in quotes, a number, true or false");
}

std::vector<std::string> values_of(const toml::node& node, const std::string& origin) {
  std::vector<std::string> values;
  if (node.is_table()) {
    for (const auto& [key, value] : values_in(*node.as_table()))
      values.push_back(key + "=" + text_of(*value, origin));
  } else if (node.is_array()) {
    for (const toml::node& element : *node.as_array()) values.push_back(text_of(element, origin));
  } else {
    values.push_back(text_of(node, origin));
  }
  return values;
}

}  // namespace

std::vector<Given> read_settings_file(const std::filesystem::path& path,
                                      const std::vector<std::string>& keys) {
  const auto origin_of = [&](const toml::source_region& place) {
    return fmt::format("{}:{}", path.string(), place.begin.line);
  };
  const toml::table root =
      parse_toml(plain_text(read_file(path, limits::settings_file_bytes), path), path);
  std::vector<Given> settings;
  for (const auto& [written, node] : root) {
    const std::string origin = origin_of(written.source());
    std::string key = lower_case(written.str());
    std::ranges::replace(key, '_', '-');
    if (std::ranges::count(keys, key) == 0)
      throw InputError(origin + ": unknown key " + in_quotes(written.str()) +
                       suggestion(key, keys));
    if (std::ranges::count(settings, key, &Given::key) > 0)
      throw InputError(fmt::format("{}: {} is given twice", origin, key));
    if (node.is_table() && key != "world" && key != "set")
      throw InputError(fmt::format("{}: {} takes one value, not a table", origin, key));
    settings.push_back({key, values_of(node, origin), origin});
  }
  return settings;
}

}  // namespace formicary::cli
