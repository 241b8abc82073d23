#include "admin/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace formicary {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds longest_wait_to_retry = std::chrono::minutes(10);
constexpr milliseconds wait_for_a_world = std::chrono::seconds(1);

}  // namespace

BackupSchedule::BackupSchedule(DataFolder data, BackupPlan plan, milliseconds period)
    : data_(std::move(data)),
      plan_(std::move(plan)),
      period_(period),
      thread_([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleep;
        while (!stop.stop_requested()) sleep.wait_for(lock, stop, poll(), [] { return false; });
      }) {}

milliseconds BackupSchedule::poll() {
  try {
    close_backups(plan_);
    if (const std::vector<fs::path> made = backups_in(plan_); !made.empty()) {
      const auto age = std::chrono::duration_cast<milliseconds>(fs::file_time_type::clock::now() -
                                                                fs::last_write_time(made.back()));
      if (age >= milliseconds(0) && age < period_) return period_ - age;
    }
    if (data_.world_names().empty()) return wait_for_a_world;
    const Backup backup = back_up(data_, plan_);
    is_healthy_ = backup.faults.empty();
    for (const std::string& fault : backup.faults) spdlog::error("not backed up: {}", fault);
    spdlog::info("backed up to {}", backup.path.string());
    return period_;
  } catch (const std::exception& error) {
    is_healthy_ = false;
    spdlog::error("the backup has failed: {}", error.what());
    return std::min(period_, longest_wait_to_retry);
  }
}

}  // namespace formicary
