#include "store/backup.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "common/error.hpp"
#include "common/times.hpp"
#include "store/accounts.hpp"
#include "store/ladder.hpp"
#include "store/privacy.hpp"

namespace formicary {
namespace {

std::string suffix_of(const BackupPlan& plan) { return plan.world.empty() ? "" : "-" + plan.world; }

void copy_world(const fs::path& from, const fs::path& to, std::vector<std::string>& faults) {
  Past past;
  try {
    past = read_past(from);
    std::ranges::move(drop_damaged(past), std::back_inserter(faults));
  } catch (const std::runtime_error& error) {
    faults.emplace_back(error.what());
    return;
  }
  try {
    if (const std::optional<std::string> fault = write_past(past, to)) faults.push_back(*fault);
  } catch (const DamagedError& error) {
    faults.emplace_back(error.what());
    fs::remove_all(to);
  }
}

/// Members' games and the ladder's replays, which a server may remove meanwhile.
void copy_passing_worlds(const fs::path& from, const fs::path& to,
                         std::vector<std::string>& faults) {
  for (const std::string& name : names_in(from)) {
    if (name.starts_with('.')) continue;
    std::vector<std::string> own_faults;
    copy_world(from / name, to / name, own_faults);
    if (fs::exists(from / name)) std::ranges::move(own_faults, std::back_inserter(faults));
  }
}

/// All that a data folder holds besides its own worlds.
void copy_the_rest(const DataFolder& from, const DataFolder& to, std::vector<std::string>& faults) {
  // In this order, the result of a game that is removed meanwhile is on the ladder.
  copy_passing_worlds(from.members_games().path() / "worlds", to.members_games().path() / "worlds",
                      faults);
  copy_passing_worlds(from.replays_path(), to.replays_path(), faults);
  Accounts::copy(from, to);
  Ladder::copy(from, to);
}

/// Spares a backup that has the last copy of a world, or that has been put to use where it lies.
void prune(const BackupPlan& plan) {
  const std::vector<fs::path> backups = backups_in(plan);
  std::set<std::string> in_newer;  // ids, as another world of the same name is no copy
  std::size_t kept = 0;
  for (const fs::path& path : std::views::reverse(backups)) {
    const DataFolder backup(path);
    if (backup.has_been_used()) continue;
    const std::size_t known = in_newer.size();
    for (const std::string& name : backup.world_names())
      in_newer.insert(Journal::id_of(backup.path() / "worlds" / name));
    if (kept++ >= plan.keep && in_newer.size() == known) fs::remove_all(path);
  }
}

}  // namespace

Backup back_up(const DataFolder& data, const BackupPlan& plan) {
  const std::vector<std::string> names =
      plan.world.empty() ? data.world_names() : std::vector{plan.world};
  if (names.empty()) throw InputError(data.path().string() + " holds no worlds");
  data.world(names.front());
  make_folder(plan.to);
  close_backups(plan);
  const Descriptor lock = try_lock(plan.to / ".lock");
  if (!lock) throw std::runtime_error("another backup is being made in " + plan.to.string());
  const DataFolder partial(plan.to / "backup.partial");
  Backup backup{plan.to / (time_as_name(now_ms()) + suffix_of(plan))};
  bool has_everything = false;  // as it is now, which a damaged checkpoint does not prevent
  try {
    fs::remove_all(partial.path());
    make_folder(partial.path());
    for (const std::string& name : names) {
      copy_world(data.world(name), partial.path() / "worlds" / name, backup.faults);
      partial.set_stopped(name, plan.world.empty() && data.is_stopped(name));
    }
    if (partial.world_names().empty()) throw std::runtime_error(backup.faults.front());
    has_everything = partial.world_names().size() == names.size();
    try {
      if (plan.world.empty()) copy_the_rest(data, partial, backup.faults);
    } catch (const DamagedError& error) {
      backup.faults.emplace_back(error.what());
      has_everything = false;
    }
    move_durably(partial.path(), backup.path);
  } catch (...) {
    std::error_code ignored;
    fs::remove_all(partial.path(), ignored);
    throw;
  }
  if (plan.keep > 0 && has_everything) prune(plan);
  return backup;
}

std::vector<fs::path> backups_in(const BackupPlan& plan) {
  std::vector<fs::path> backups;
  for (const std::string& name : names_by_age(plan.to)) {
    if (is_named_by_time(name, suffix_of(plan))) backups.push_back(plan.to / name);
  }
  return backups;
}

void close_backups(const BackupPlan& plan) {
  for (const fs::path& backup : backups_in(plan)) close_to_others(backup);
}

fs::path find_backed_up(const fs::path& from, const std::string& world) {
  const std::vector<std::string> names = names_by_age(from);
  for (const std::string& name : std::views::reverse(names)) {
    const DataFolder backup(from / name);
    if ((is_named_by_time(name, "") || is_named_by_time(name, "-" + world)) &&
        backup.has_world(world))
      return backup.world(world);
  }
  return DataFolder(from).world(world);
}

fs::path restore(const DataFolder& data, const WorldLock& world, Past past) {
  begin_epoch(past.record);
  // The past lets go of its journal before that is moved.
  return data.replace(world, [&](const fs::path& folder) {
    write_past(std::exchange(past, {}), folder, world.folder);
  });
}

}  // namespace formicary
