// What the viewer remembers from one run to the next, apart from tokens.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace formicary::viewer {

struct Preferences {
  static constexpr float smallest_scale = 0.75F;
  static constexpr float largest_scale = 3;

  std::string name;
  std::optional<std::uint32_t> colour;
  float scale = 1;  // of the interface, on top of the screen's own
  bool wants_hints = true;
  bool needs_a_sign_in_link = false;  // from joining until it has been offered
  std::vector<std::string> recent;    // URLs of worlds, the newest first

  bool operator==(const Preferences&) const = default;

  void add_recent(const std::string& url);
};

/// As TOML. Parsing throws InputError, with the source's name and the line.
Preferences parse_preferences(std::string_view text, const std::string& source);
std::string text_of(const Preferences& preferences);

}  // namespace formicary::viewer
