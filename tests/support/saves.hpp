// Taking saves apart and putting them together again.
#pragma once

#include <functional>
#include <vector>

#include "store/checkpoint_file.hpp"
#include "store/chunk_file.hpp"

namespace formicary::test {

using Parts = std::vector<v1::Part>;

Parts parts_of(Game& world);
Checkpoint decoded(const Parts& parts);

/// Rewrites a file with good checksums.
void edit_parts(const fs::path& path, FileKind kind, const std::function<void(Parts&)>& edit,
                std::uint32_t version = format_version);
void flip_a_bit(const fs::path& path, std::uint64_t offset);

/// Makes a stored world look as if other rules had made it, with other hashes.
void backdate_rules(const fs::path& world_folder);

/// Every file under a folder, with its content. SQLite's scratch files are left out.
std::map<std::string, std::string> contents_of(const fs::path& folder);

}  // namespace formicary::test
