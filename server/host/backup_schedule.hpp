// The thread that backs a server's data folder up at intervals.
#pragma once

#include <chrono>
#include <thread>

#include "store/backup.hpp"

namespace formicary {

/// The first is due a period after the newest that is there, so restarts do not put backups off.
std::jthread schedule_backups(DataFolder data, BackupPlan plan, std::chrono::milliseconds period);

}  // namespace formicary
