// The replay of each match: a small world folder of its own, under its world's.
#pragma once

#include "store/past.hpp"

namespace formicary {

/// Writes the replays that the last few results lack, and removes the oldest past the limits.
void keep_match_replays(const fs::path& world_folder, const v1::Records& records,
                        std::uint64_t budget_bytes);

/// The world's past, or the replay of one match. Throws InputError if there is no such replay.
Past read_world_or_match(const fs::path& world_folder, std::optional<std::uint32_t> match,
                         Reader reader);

}  // namespace formicary
