// All that is stored of a world, as it was at one instant. Recovery, replays, backups, restores and
// exports each read one, and need no lock to do so.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/checkpoint_file.hpp"
#include "store/journal_view.hpp"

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
  JournalView journal;
  std::vector<StoredCheckpoint> checkpoints;  // the oldest first; the journal carries on from each
  std::vector<StoredCheckpoint> isolated;     // older ones, whose next commands have been dropped
  std::optional<OpenFile> start;
  std::vector<MatchReplay> replays;

  std::uint64_t last_sequence() const;
  /// The isolated ones too, the oldest first.
  std::vector<StoredCheckpoint> all_checkpoints() const;
};

fs::path start_path(const fs::path& world_folder);

/// The record of a world that has not yet run.
v1::WorldRecord new_record(const std::string& scenario);
/// For a world that is put back in time.
void begin_epoch(v1::WorldRecord& record);

enum class Reader : std::uint8_t {
  passing,  // is soon done, as a server's write-ahead log grows meanwhile
  lasting,  // takes a temporary copy of the journal
  owner,    // is the one who would remove any file, and so holds no checkpoint open
};

/// Throws DamagedError if the journal is damaged or there is no checkpoint, and InputError if the
/// world is from a newer version.
Past read_past(const fs::path& world_folder, Reader reader = Reader::passing);

/// What is left without the journal: the newest whole checkpoint, and the start.
Past salvage_past(const fs::path& world_folder);

/// Of every parameter, by key: as the world was made or, if that is lost, as long ago as is known.
std::map<std::string, double> starting_values(const Past& past);

/// Of the first match or round since the world was made or reset. Any before it are from another
/// run of ticks.
std::uint32_t first_match(const Past& past);

/// Forgets what came after.
void cut_at(Past& past, Position end);

/// Leaves out the checkpoints that are damaged, and says why. Throws DamagedError if all are.
std::vector<std::string> drop_damaged(Past& past);

/// Into an empty folder. A checkpoint under `shared` is given a second name, and not copied.
/// Returns the fault of any old command that had to be left out.
std::optional<std::string> write_past(const Past& past, const fs::path& world_folder,
                                      const fs::path& shared = {});
void write_match_replays(const Past& past, const fs::path& world_folder, const fs::path& shared);

}  // namespace formicary
