// The server's TOML file, read as the command-line options that it stands for.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace formicary::cli {

struct Given {
  std::string key;  // the option's name, without its dashes
  std::vector<std::string> values;
  std::string origin;  // a variable, or a file and a line
};

/// A table becomes a list of KEY=VALUE, in the order written. Throws InputError.
std::vector<Given> read_settings_file(const std::filesystem::path& path,
                                      const std::vector<std::string>& keys);

}  // namespace formicary::cli
