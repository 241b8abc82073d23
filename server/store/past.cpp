#include "store/past.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <charconv>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/times.hpp"
#include "game/rules_version.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

/// Changes when the folder is replaced.
ino_t identity_of(const fs::path& folder) {
  struct stat status{};
  stat(folder.c_str(), &status);
  return status.st_ino;
}

Past files_of(const fs::path& world_folder, Hold hold) {
  Past past{.checkpoints = checkpoints_in(world_folder, hold),
            .replays = match_replays_in(world_folder)};
  if (fs::exists(start_path(world_folder))) past.start.emplace(start_path(world_folder), hold);
  return past;
}

/// A server thins the journal from its start, and a careless copy may lack its end.
void isolate_what_is_cut_off(Past& past) {
  std::uint64_t complete_after = past.journal.sequences().after;
  if (past.journal.sequences().last < past.last_sequence()) {
    past.journal.drop_entries();
    complete_after = past.last_sequence();
  }
  const auto first = std::ranges::find_if(past.checkpoints, [&](const auto& checkpoint) {
    return checkpoint.position.sequence >= complete_after;
  });
  past.isolated.assign(past.checkpoints.begin(), first);
  past.checkpoints.erase(past.checkpoints.begin(), first);
}

/// The head of the start or, if that is lost, of the oldest checkpoint that is not.
v1::CheckpointHead first_head(const Past& past) {
  std::vector<OpenFile> files;
  if (past.start) files.push_back(*past.start);
  for (const StoredCheckpoint& stored : past.all_checkpoints()) files.push_back(stored.file);
  for (const OpenFile& file : files) {
    try {
      return head_of(file);
    } catch (const DamagedError&) {
      continue;  // which is for `drop_damaged` to report
    }
  }
  return {};
}

void write_checkpoints(const Past& past, const fs::path& world_folder, const fs::path& shared) {
  const auto write = [&](const OpenFile& file, const fs::path& to) {
    const bool is_shared =
        !shared.empty() && file.path().string().starts_with((shared / "").string());
    if (!is_shared || !link_durably(file.path(), to)) copy_checkpoint(file, to);
  };
  make_folder(checkpoint_path(world_folder, {}).parent_path());
  if (past.start) write(*past.start, start_path(world_folder));
  for (const auto& [position, file] : past.all_checkpoints())
    write(file, checkpoint_path(world_folder, position));
}

std::optional<std::string> write_journal(const Past& past, const fs::path& world_folder) {
  Journal journal(world_folder, Database::Access::create);
  std::optional<std::string> fault;
  journal.transact([&] {
    journal.keep(past.record);
    fault = past.journal.copy_to(journal, past.checkpoints.back().position.sequence);
  });
  return fault;
}

/// One that is damaged, or that a server removes meanwhile, is no reason to give up its world.
void copy_replay(const MatchReplay& replay, const fs::path& world_folder, const fs::path& shared) {
  Past past;
  try {
    past = read_past(replay.folder);
    drop_damaged(past);
  } catch (const std::runtime_error&) {
    return;
  }
  const fs::path folder = match_replay_path(world_folder, replay.number, replay.last_tick);
  try {
    write_checkpoints(past, folder, shared);
    write_journal(past, folder);
  } catch (const DamagedError&) {
    fs::remove_all(folder);
  }
}

}  // namespace

std::uint64_t Past::last_sequence() const {
  return std::max(journal.sequences().last,
                  checkpoints.empty() ? 0 : checkpoints.back().position.sequence);
}

std::vector<StoredCheckpoint> Past::all_checkpoints() const {
  std::vector<StoredCheckpoint> all = isolated;
  all.insert(all.end(), checkpoints.begin(), checkpoints.end());
  return all;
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

void begin_epoch(v1::WorldRecord& record) {
  // By the clock, as the epochs of what came after this past are not known here.
  record.set_epoch(std::max<std::uint64_t>(record.epoch() + 1, now_ms()));
  record.set_time_ms(now_ms());
}

Past read_past(const fs::path& world_folder, Reader reader) {
  Past past;
  ino_t identity = 0;
  do {
    // A checkpoint is written after the journal has reached it, so the journal is read second.
    identity = identity_of(world_folder);
    past = files_of(world_folder, reader == Reader::owner ? Hold::only_to_read : Hold::open);
    Journal journal(world_folder,
                    reader == Reader::lasting ? Database::Access::borrow : Database::Access::read);
    journal.hold_still();
    past.record = journal.record();
    past.journal = JournalView(std::move(journal));
  } while (identity != identity_of(world_folder));
  check_rules_version(past.record.rules_version(), world_folder);
  if (past.checkpoints.empty() && past.start) past.checkpoints.push_back({{}, *past.start});
  isolate_what_is_cut_off(past);
  if (past.checkpoints.empty())
    throw DamagedError(world_folder, "it has no checkpoint from which its journal carries on");
  past.record.set_tick(std::max(past.record.tick(), past.checkpoints.back().position.tick));
  if (!(past.record.speed() >= limits::slowest_speed &&
        past.record.speed() <= limits::fastest_speed))
    past.record.set_speed(1);
  return past;
}

Past salvage_past(const fs::path& world_folder) {
  Past past = files_of(world_folder, Hold::open);
  if (past.checkpoints.empty()) throw DamagedError(world_folder, "it has no checkpoint");
  drop_damaged(past);
  past.checkpoints.erase(past.checkpoints.begin(), past.checkpoints.end() - 1);
  const v1::CheckpointHead head = head_of(past.checkpoints[0].file);
  const v1::Stamp& stamp = head.stamp();
  check_rules_version(stamp.rules_version(), world_folder);
  past.record = new_record("unknown");
  past.record.set_tick(stamp.tick());
  // Under its new id, the ladder would count them again.
  for (const v1::GameResult& result : head.game().records().results())
    past.record.set_imported_results(result.number());
  return past;
}

std::map<std::string, double> starting_values(const Past& past) {
  const v1::CheckpointHead head = first_head(past);
  return {head.parameters().begin(), head.parameters().end()};
}

std::uint32_t first_match(const Past& past) { return first_head(past).game().number(); }

void cut_at(Past& past, Position end) {
  const std::uint32_t first = first_match(past);
  past.journal.end_at(end);
  for (auto* stored : {&past.isolated, &past.checkpoints})
    std::erase_if(*stored, [&](const auto& checkpoint) { return checkpoint.position > end; });
  // One that ended at that very tick may have been ended by a command that is cut.
  std::erase_if(past.replays, [&](const MatchReplay& replay) {
    return replay.number >= first && replay.last_tick >= end.tick;
  });
  past.record.set_tick(end.tick);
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
  for (auto* stored : {&past.isolated, &past.checkpoints})
    std::erase_if(*stored, [&](const auto& checkpoint) { return is_damaged(checkpoint.file); });
  if (past.checkpoints.empty()) throw DamagedError(folder, "no checkpoint is whole");
  return faults;
}

std::optional<std::string> write_past(const Past& past, const fs::path& world_folder,
                                      const fs::path& shared) {
  write_checkpoints(past, world_folder, shared);
  write_match_replays(past, world_folder, shared);
  return write_journal(past, world_folder);
}

void write_match_replays(const Past& past, const fs::path& world_folder, const fs::path& shared) {
  for (const MatchReplay& replay : past.replays) copy_replay(replay, world_folder, shared);
}

}  // namespace formicary
