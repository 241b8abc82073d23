// What a world forgets, so that months of it fit a disk budget.
#pragma once

#include <cstdint>
#include <vector>

#include "store/journal.hpp"

namespace formicary {

struct CheckpointSize {
  std::uint64_t tick = 0;
  std::uint64_t bytes = 0;
};

/// Whether to keep each of a list that starts with the oldest. The newest two stay whatever the
/// room. The rest grow sparser with age, and the oldest goes last.
std::vector<bool> checkpoints_to_keep(const std::vector<CheckpointSize>& checkpoints,
                                      std::uint64_t room_bytes);

/// Removes checkpoints until the whole folder fits. Commands go only with the oldest checkpoint, so
/// that goes too if they take half the budget. Returns the sequence of the oldest that is left.
std::uint64_t thin_checkpoints(const fs::path& world_folder, std::uint64_t budget_bytes,
                               std::uint64_t entry_bytes);

/// Drops the commands that no checkpoint needs and no client will retry, and thins the history.
void thin_journal(Journal& journal, std::uint64_t oldest_sequence, std::uint64_t budget_bytes);

}  // namespace formicary
