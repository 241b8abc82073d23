#include "store/past.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"
#include "sim/rules_version.hpp"
#include "store/clock_steps.hpp"
#include "store/journal.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

/// Changes when the folder is replaced.
ino_t identity_of(const fs::path& folder) {
  struct stat status{};
  stat(folder.c_str(), &status);
  return status.st_ino;
}

Past files_of(const fs::path& world_folder) {
  Past past{.checkpoints = checkpoints_in(world_folder), .replays = match_replays_in(world_folder)};
  if (fs::exists(start_path(world_folder))) past.start.emplace(start_path(world_folder));
  return past;
}

/// A server thins the journal behind the checkpoints, and a careless copy may lack its end.
void drop_what_is_cut_off(Past& past) {
  std::uint64_t complete_after = past.last_sequence();
  auto first = past.entries.end();
  for (; first != past.entries.begin() && std::prev(first)->sequence() == complete_after; first--)
    complete_after--;
  past.entries.erase(past.entries.begin(), first);
  std::erase_if(past.checkpoints, [&](const StoredCheckpoint& checkpoint) {
    return checkpoint.position.sequence < complete_after;
  });
}

/// The last position that is known to have been reached by then, if any is.
std::optional<Position> position_reached_by(const Past& past, std::int64_t time_ms) {
  std::vector<TimedPosition> timed = {{{}, past.record.created_ms()}};
  for (const v1::Entry& entry : past.entries) {
    if (entry.has_outcome())
      timed.push_back({{entry.outcome().tick(), entry.sequence()}, entry.time_ms()});
  }
  for (const v1::Moment& moment : past.moments)
    timed.push_back({position_of(moment.stamp()), moment.stamp().time_ms()});
  for (const StoredCheckpoint& checkpoint : past.checkpoints)
    timed.push_back({checkpoint.position, head_of(checkpoint.file).stamp().time_ms()});
  std::ranges::stable_sort(timed, {}, &TimedPosition::position);
  if (const Position last = timed.back().position; past.record.tick() > last.tick)
    timed.push_back({{past.record.tick(), last.sequence}, past.record.time_ms()});
  undo_clock_steps(timed, now_ms());
  const auto later = std::ranges::upper_bound(timed, time_ms, {}, &TimedPosition::time_ms);
  return later == timed.begin() ? std::nullopt : std::optional(std::prev(later)->position);
}

/// Before any command at that tick.
Position position_at(const Past& past, std::uint64_t tick) {
  const auto later = std::ranges::find_if(past.entries, [&](const v1::Entry& entry) {
    return !entry.has_outcome() || entry.outcome().tick() >= tick;
  });
  return {tick, later == past.entries.end() ? past.last_sequence() : later->sequence() - 1};
}

void copy_checkpoints(const Past& past, const fs::path& world_folder) {
  make_folder(checkpoint_path(world_folder, {}).parent_path());
  if (past.start) copy_checkpoint(*past.start, start_path(world_folder));
  for (const auto& [position, file] : past.checkpoints)
    copy_checkpoint(file, checkpoint_path(world_folder, position));
}

/// One that is damaged, or that a server removes meanwhile, is no reason to give up its world.
void copy_replay(const MatchReplay& replay, const fs::path& world_folder) {
  Past past;
  try {
    past = read_past(replay.folder);
    drop_damaged(past);
  } catch (const std::runtime_error&) {
    return;
  }
  const fs::path folder = match_replay_path(world_folder, replay.number, replay.last_tick);
  copy_checkpoints(past, folder);
  write_journal(past, folder);
}

}  // namespace

std::uint64_t Past::last_sequence() const {
  return std::max(entries.empty() ? 0 : entries.back().sequence(),
                  checkpoints.empty() ? 0 : checkpoints.back().position.sequence);
}

fs::path start_path(const fs::path& world_folder) { return world_folder / "start.checkpoint"; }

fs::path match_replay_path(const fs::path& world_folder, std::uint32_t number,
                           std::uint64_t last_tick) {
  return world_folder / "matches" / fmt::format("{:010}-{}", number, last_tick);
}

std::vector<MatchReplay> match_replays_in(const fs::path& world_folder) {
  std::vector<MatchReplay> replays;
  for (const std::string& name : names_in(match_replay_path(world_folder, 0, 0).parent_path())) {
    MatchReplay replay;
    const char* end = name.data() + name.size();
    const char* dash = std::from_chars(name.data(), end, replay.number).ptr;
    if (dash != end) std::from_chars(dash + 1, end, replay.last_tick);
    replay.folder = match_replay_path(world_folder, replay.number, replay.last_tick);
    if (replay.folder.filename() == name) replays.push_back(replay);
  }
  return replays;
}

v1::WorldRecord new_record(const std::string& scenario) {
  v1::WorldRecord record;
  record.set_id(random_text(12));
  record.set_scenario(scenario);
  record.set_created_ms(now_ms());
  record.set_time_ms(record.created_ms());
  record.set_epoch(record.created_ms());
  record.set_rules_version(rules_version);
  record.set_speed(1);
  return record;
}

Past read_past(const fs::path& world_folder) {
  Past past;
  ino_t identity = 0;
  do {
    // A checkpoint is written after the journal has reached it, so the journal is read second.
    identity = identity_of(world_folder);
    past = files_of(world_folder);
    Journal journal(world_folder, Database::Access::read);
    journal.transact([&] {
      past.record = journal.record();
      past.entries = journal.entries();
      past.moments = journal.moments();
    });
  } while (identity != identity_of(world_folder));
  check_rules_version(past.record.rules_version(), world_folder);
  if (past.checkpoints.empty() && past.start) past.checkpoints.push_back({{}, *past.start});
  drop_what_is_cut_off(past);
  if (past.checkpoints.empty())
    throw DamagedError(world_folder, "it has no checkpoint from which its journal carries on");
  past.record.set_tick(std::max(past.record.tick(), past.checkpoints.back().position.tick));
  if (!(past.record.speed() >= limits::slowest_speed &&
        past.record.speed() <= limits::fastest_speed))
    past.record.set_speed(1);
  return past;
}

Past salvage_past(const fs::path& world_folder) {
  Past past = files_of(world_folder);
  if (past.checkpoints.empty()) throw DamagedError(world_folder, "it has no checkpoint");
  drop_damaged(past);
  past.checkpoints.erase(past.checkpoints.begin(), past.checkpoints.end() - 1);
  const v1::Stamp stamp = head_of(past.checkpoints[0].file).stamp();
  check_rules_version(stamp.rules_version(), world_folder);
  past.record = new_record("unknown");
  past.record.set_tick(stamp.tick());
  return past;
}

std::map<std::string, double> starting_values(const Past& past) {
  std::vector<OpenFile> files;
  if (past.start) files.push_back(*past.start);
  for (const StoredCheckpoint& checkpoint : past.checkpoints) files.push_back(checkpoint.file);
  for (const OpenFile& file : files) {
    try {
      const v1::CheckpointHead head = head_of(file);
      return {head.parameters().begin(), head.parameters().end()};
    } catch (const DamagedError&) {
      continue;  // which is for `drop_damaged` to report
    }
  }
  return {};
}

void cut_at(Past& past, Position end) {
  std::erase_if(past.entries, [&](const auto& entry) { return entry.sequence() > end.sequence; });
  std::erase_if(past.moments,
                [&](const auto& moment) { return position_of(moment.stamp()) > end; });
  std::erase_if(past.checkpoints, [&](const auto& stored) { return stored.position > end; });
  // One that ended at that very tick may have been ended by a command that is cut.
  std::erase_if(past.replays, [&](const auto& replay) { return replay.last_tick >= end.tick; });
  past.record.set_tick(end.tick);
}

void cut(Past& past, const v1::Rewind& rewind) {
  if (rewind.to_case() == v1::Rewind::TO_NOT_SET) throw InputError("give a time or a tick");
  if (rewind.tick() > past.record.tick()) {
    throw InputError(fmt::format("the world has reached only tick {}, not {}", past.record.tick(),
                                 rewind.tick()));
  }
  if (rewind.time_ms() > now_ms())
    throw InputError(time_text(rewind.time_ms()) + " is in the future");
  const std::optional<Position> end = rewind.has_tick()
                                          ? position_at(past, rewind.tick())
                                          : position_reached_by(past, rewind.time_ms());
  const StoredCheckpoint& oldest = past.checkpoints.front();
  if (!end || *end < oldest.position) {
    throw InputError(
        fmt::format("that is too early: what is kept of the world starts at tick {0}, at {1}; "
                    "--tick {0} goes back that far",
                    oldest.position.tick, time_text(head_of(oldest.file).stamp().time_ms())));
  }
  cut_at(past, *end);
}

void cut_to_start(Past& past) {
  if (!past.start) throw InputError("the world's start.checkpoint is missing or damaged");
  cut_at(past, {});
  past.checkpoints = {{{}, *past.start}};
}

std::vector<std::string> drop_damaged(Past& past) {
  std::vector<std::string> faults;
  const auto is_damaged = [&](const OpenFile& file) {
    try {
      check_checksums(file);
      return false;
    } catch (const DamagedError& error) {
      faults.emplace_back(error.what());
      return true;
    }
  };
  const fs::path folder = past.checkpoints.front().file.path().parent_path();
  if (past.start && is_damaged(*past.start)) past.start.reset();
  std::erase_if(past.checkpoints, [&](const auto& stored) { return is_damaged(stored.file); });
  if (past.checkpoints.empty()) throw DamagedError(folder, "no checkpoint is whole");
  return faults;
}

void write_past(const Past& past, const fs::path& world_folder) {
  copy_checkpoints(past, world_folder);
  for (const MatchReplay& replay : past.replays) copy_replay(replay, world_folder);
  write_journal(past, world_folder);
}

void write_journal(const Past& past, const fs::path& world_folder) {
  Journal journal(world_folder, Database::Access::create);
  journal.transact([&] {
    journal.keep(past.record);
    for (const v1::Entry& entry : past.entries) journal.add(entry);
    for (const v1::Moment& moment : past.moments) journal.add(moment);
  });
}

}  // namespace formicary
