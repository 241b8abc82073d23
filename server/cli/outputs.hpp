// Checking the files that a command is to write, before it does any work.
#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "common/error.hpp"

namespace formicary::cli {

/// Throws InputError if two of the paths that are not empty lead to one plain file.
inline void check_distinct(std::initializer_list<std::string> paths) {
  std::set<std::filesystem::path> places;
  for (const std::string& path : paths) {
    if (std::error_code unknown;
        !path.empty() && !std::filesystem::is_other(path, unknown) &&
        !places.insert(weakly_canonical(std::filesystem::absolute(path), unknown)).second &&
        !unknown)
      throw InputError(path + " is named for two outputs; give each a file of its own");
  }
}

}  // namespace formicary::cli
