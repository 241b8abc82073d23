// What a world forgets, so that months of it fit a disk budget.
#pragma once

#include <cstdint>
#include <vector>

#include "store/data_folder.hpp"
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

/// The journal is to have half of a budget, and what it has over that costs no checkpoint. Removes
/// checkpoints until the rest of the folder fits, and returns the sequences of those left.
std::vector<std::uint64_t> thin_checkpoints(const fs::path& world_folder,
                                            std::uint64_t budget_bytes);

/// Thins the history, and drops the commands that no checkpoint needs. While the journal is over
/// its share it also drops the oldest others, but none that recovery needs or a client may retry.
void thin_journal(Journal& journal, const std::vector<std::uint64_t>& checkpoint_sequences,
                  std::uint64_t budget_bytes);

/// Of what a world has replaced, removes the oldest until it and they fit a budget. It spares the
/// last copy of a deleted world, and of the recent ones the first and the last.
void thin_replaced(const DataFolder& data, const std::string& name, std::uint64_t budget_bytes);

}  // namespace formicary
