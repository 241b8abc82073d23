#include "host/backup_schedule.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace formicary {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds longest_wait_to_retry = std::chrono::minutes(10);
constexpr milliseconds wait_for_a_world = std::chrono::seconds(1);

/// Makes a backup if one is due, and returns how long to wait.
milliseconds tend(const DataFolder& data, const BackupPlan& plan, milliseconds period) {
  try {
    if (const std::vector<fs::path> made = backups_in(plan); !made.empty()) {
      const auto age = std::chrono::duration_cast<milliseconds>(fs::file_time_type::clock::now() -
                                                                fs::last_write_time(made.back()));
      if (age >= milliseconds(0) && age < period) return period - age;
    }
    if (data.world_names().empty()) return wait_for_a_world;
    const Backup backup = back_up(data, plan);
    for (const std::string& fault : backup.faults) spdlog::error("not backed up: {}", fault);
    spdlog::info("backed up to {}", backup.path.string());
    return period;
  } catch (const std::exception& error) {
    spdlog::error("the backup has failed: {}", error.what());
    return std::min(period, longest_wait_to_retry);
  }
}

}  // namespace

std::jthread schedule_backups(DataFolder data, BackupPlan plan, milliseconds period) {
  return std::jthread(
      [data = std::move(data), plan = std::move(plan), period](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleep;
        while (!stop.stop_requested())
          sleep.wait_for(lock, stop, tend(data, plan, period), [] { return false; });
      });
}

}  // namespace formicary
