#include "viewer/preferences.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "common/error.hpp"
#include "common/text.hpp"

namespace formicary::viewer {
namespace {

constexpr std::size_t most_recent = 6;

/// Returns what the value should have been, if it is not that.
const char* take(Preferences& preferences, std::string_view key, const toml::node& value) {
  if (key == "name") {
    preferences.name = value.value_or("");
    return value.is_string() && (preferences.name.empty() || !fault_in_name(preferences.name))
               ? nullptr
               : "a short name in quotes";
  }
  if (key == "colour") {
    preferences.colour = value.value<std::uint32_t>();
    return value.is_integer() && preferences.colour && preferences.colour <= 0xffffffU
               ? nullptr
               : "such as 0xffa62b";
  }
  if (key == "scale") {
    preferences.scale = value.value_or(0.0F);
    return preferences.scale >= Preferences::smallest_scale &&
                   preferences.scale <= Preferences::largest_scale
               ? nullptr
               : "from 0.75 to 3";
  }
  if (key == "hints" || key == "offer_link") {
    (key == "hints" ? preferences.wants_hints : preferences.needs_a_sign_in_link) =
        value.value_or(true);
    return value.is_boolean() ? nullptr : "true or false";
  }
  if (key != "recent")
    return "left out; the keys are name, colour, scale, hints, offer_link and recent";
  if (!value.is_array()) return "a list of addresses";
  for (const toml::node& url : *value.as_array()) {
    if (url.is_string() && preferences.recent.size() < most_recent)
      preferences.recent.emplace_back(url.value_or(""));
  }
  return nullptr;
}

}  // namespace

void Preferences::add_recent(const std::string& url) {
  std::erase(recent, url);
  recent.insert(recent.begin(), url);
  recent.resize(std::min(recent.size(), most_recent));
}

Preferences parse_preferences(std::string_view text, const std::string& source) {
  Preferences preferences;
  try {
    for (const auto& [key, value] : toml::parse(text)) {
      if (const char* wanted = take(preferences, key.str(), value))
        throw InputError(fmt::format("{}:{}: {} must be {}", source, value.source().begin.line,
                                     in_quotes(key.str()), wanted));
    }
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}:{}: {}", source, error.source().begin.line,
                                 valid_text(error.description())));
  }
  return preferences;
}

std::string text_of(const Preferences& preferences) {
  toml::array recent;
  for (const std::string& url : preferences.recent) recent.push_back(url);
  toml::table table{{"name", preferences.name},
                    {"scale", preferences.scale},
                    {"hints", preferences.wants_hints},
                    {"recent", recent}};
  if (preferences.colour)
    table.insert("colour", std::int64_t{*preferences.colour},
                 toml::value_flags::format_as_hexadecimal);
  if (preferences.needs_a_sign_in_link) table.insert("offer_link", true);
  std::ostringstream text;
  text << table << '\n';
  return text.str();
}

}  // namespace formicary::viewer
