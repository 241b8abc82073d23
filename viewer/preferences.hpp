// What the viewer remembers from one run to the next, apart from tokens.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace formicary::viewer {

struct Preferences {
  static constexpr float smallest_scale = 0.75F;
  static constexpr float largest_scale = 3;

  std::string name;
  std::optional<std::uint32_t> colour;
  float scale = 1;  // of the interface, on top of the screen's own
  bool wants_hints = true;
  std::vector<std::string> recent;  // URLs of worlds, the newest first

  bool operator==(const Preferences&) const = default;

  void add_recent(const std::string& url);
};

/// viewer.toml under $XDG_CONFIG_HOME or ~/.config. Empty if there is no such folder.
std::filesystem::path usual_preferences_file();

/// A missing file gives the defaults. Throws InputError, with the line, if it cannot be read.
Preferences read_preferences(const std::filesystem::path& path);
/// Throws InputError.
void write_preferences(const std::filesystem::path& path, const Preferences& preferences);

}  // namespace formicary::viewer
