// The thread that backs a server's data folder up at intervals.
#pragma once

#include <atomic>
#include <chrono>
#include <thread>

#include "store/backup.hpp"

namespace formicary {

class BackupSchedule {
 public:
  /// The first is due a period after the newest that is there, so restarts do not put backups off.
  BackupSchedule(DataFolder data, BackupPlan plan, std::chrono::milliseconds period);

  /// Unless the last one failed, or left a world out.
  bool is_healthy() const { return is_healthy_; }

 private:
  /// Makes a backup if one is due, and returns how long to wait.
  std::chrono::milliseconds poll();

  const DataFolder data_;
  const BackupPlan plan_;
  const std::chrono::milliseconds period_;
  std::atomic<bool> is_healthy_ = true;
  std::jthread thread_;
};

}  // namespace formicary
