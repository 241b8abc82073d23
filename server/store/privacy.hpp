// Keeping what a server stores from the machine's other users.
#pragma once

#include <filesystem>

namespace formicary {

/// Leaves a file or folder to its owner and its group. One that is missing, or is another user's,
/// stays as it is.
inline void close_to_others(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::permissions(path, std::filesystem::perms::others_all,
                               std::filesystem::perm_options::remove, ignored);
}

}  // namespace formicary
