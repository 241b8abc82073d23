// All that is stored of a world, as it was at one instant. Recovery, replays, backups, restores and
// exports each read one, and need no lock to do so.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formicary/v1/admin.pb.h"
#include "store/checkpoint_file.hpp"

namespace formicary {

/// Its folder is laid out as a world's is.
struct MatchReplay {
  std::uint32_t number = 0;
  std::uint64_t last_tick = 0;
  fs::path folder;
};
fs::path match_replay_path(const fs::path& world_folder, std::uint32_t number,
                           std::uint64_t last_tick);
/// The oldest first.
std::vector<MatchReplay> match_replays_in(const fs::path& world_folder);

struct Past {
  v1::WorldRecord record;
  std::vector<v1::Entry> entries;  // without gaps; those not yet applied come last
  std::vector<v1::Moment> moments;
  std::vector<StoredCheckpoint> checkpoints;  // the oldest first; the entries carry on from each
  std::optional<OpenFile> start;
  std::vector<MatchReplay> replays;

  std::uint64_t last_sequence() const;
};

fs::path start_path(const fs::path& world_folder);

/// The record of a world that has not yet run.
v1::WorldRecord new_record(const std::string& scenario);

/// Throws DamagedError if the journal is damaged or there is no checkpoint, and InputError if the
/// world is from a newer version.
Past read_past(const fs::path& world_folder);

/// What is left without the journal: the newest whole checkpoint, and the start.
Past salvage_past(const fs::path& world_folder);

/// Of every parameter, by key: as the world was made or, if that is lost, as long ago as is known.
std::map<std::string, double> starting_values(const Past& past);

/// Forgets what came after. A time stands for the last tick known to have been reached by then.
/// Throws InputError if the past does not reach that far.
void cut(Past& past, const v1::Rewind& rewind);
void cut_to_start(Past& past);
void cut_at(Past& past, Position end);

/// Leaves out the checkpoints that are damaged, and says why. Throws DamagedError if all are.
std::vector<std::string> drop_damaged(Past& past);

/// Into an empty folder.
void write_past(const Past& past, const fs::path& world_folder);
/// The same for a world whose checkpoints are there already.
void write_journal(const Past& past, const fs::path& world_folder);

}  // namespace formicary
