// Backups, each of which is a data folder of its own, and putting a world back from one.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "store/data_folder.hpp"
#include "store/past.hpp"

namespace formicary {

struct BackupPlan {
  fs::path to;
  std::string world;     // empty for every world, and the accounts
  std::size_t keep = 0;  // of the backups of the same scope there; 0 for all
};

struct Backup {
  fs::path path;
  std::vector<std::string> faults;  // what was too damaged to copy
};

/// Makes a folder named after the time. Older backups go only if this one has no fault.
Backup back_up(const DataFolder& data, const BackupPlan& plan);

/// The backups of that scope, the oldest first.
std::vector<fs::path> backups_in(const BackupPlan& plan);

/// To the machine's other users, whoever made them.
void close_backups(const BackupPlan& plan);

/// A world's folder in a data folder or else, in a folder of backups, in the newest that has it.
fs::path find_backed_up(const fs::path& from, const std::string& world);

/// Makes `past` the world's, in a new epoch. Returns where what it replaced is kept, if anything.
fs::path restore(const DataFolder& data, const WorldLock& world, Past past);

}  // namespace formicary
