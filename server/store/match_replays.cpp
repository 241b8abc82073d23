#include "store/match_replays.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary {
namespace {

constexpr int results_looked_at = 8;       // that may have come since the last checkpoint
constexpr std::uint64_t budget_share = 4;  // one part in so many

/// No tick passes between two matches, so a rematch is what tells one from the next.
bool opens_a_lobby(const v1::Entry& entry) {
  return entry.command().has_rematch() && entry.outcome().status() == v1::Outcome::STATUS_APPLIED;
}

void write_replay(Past past, const v1::GameResult& result, const fs::path& folder) {
  if (result.number() < first_match(past)) return;
  past.isolated.clear();
  const std::uint64_t sequence = past.journal.last_before([&](const v1::Entry& entry) {
    return !entry.has_outcome() || entry.outcome().tick() >= result.last_tick();
  });
  Position end{result.last_tick(), past.last_sequence()};
  for (std::uint64_t next = sequence + 1; next <= past.journal.sequences().last; next++) {
    const v1::Entry entry = past.journal.entry(next);
    if (entry.has_outcome() && entry.outcome().tick() == end.tick && !opens_a_lobby(entry))
      continue;
    end.sequence = next - 1;
    break;
  }
  cut_at(past, end);
  if (past.checkpoints.empty()) return;
  drop_damaged(past);
  const auto later =
      std::ranges::find_if(past.checkpoints, [&](const StoredCheckpoint& checkpoint) {
        return checkpoint.position.tick > result.first_tick();
      });
  if (later == past.checkpoints.begin()) return;  // its start has been thinned away
  past.checkpoints = {*std::prev(later)};
  past.journal.start_at(past.checkpoints[0].position);
  past.replays.clear();
  const fs::path partial = folder.parent_path() / "partial";
  fs::remove_all(partial);
  write_past(past, partial);
  move_durably(partial, folder);
}

}  // namespace

void keep_match_replays(const fs::path& world_folder, const v1::Records& records,
                        std::uint64_t budget_bytes) {
  std::vector<MatchReplay> replays = match_replays_in(world_folder);
  const std::uint32_t newest = replays.empty() ? 0 : replays.back().number;
  for (int index = std::max(0, records.results_size() - results_looked_at);
       index < records.results_size(); index++) {
    const v1::GameResult& result = records.results(index);
    if (result.ending() == v1::GameResult::ENDING_SEASON || result.number() <= newest ||
        result.first_tick() == result.last_tick())
      continue;
    write_replay(read_past(world_folder, Reader::owner), result,
                 match_replay_path(world_folder, result.number(), result.last_tick()));
  }
  replays = match_replays_in(world_folder);
  std::uint64_t bytes = 0;
  for (std::size_t age = 0; age < replays.size(); age++) {
    const fs::path& folder = replays[replays.size() - 1 - age].folder;
    bytes += bytes_under(folder);
    if (age > 0 && (age >= limits::match_replays || bytes > budget_bytes / budget_share))
      fs::remove_all(folder);
  }
}

Past read_world_or_match(const fs::path& world_folder, std::optional<std::uint32_t> match,
                         Reader reader) {
  if (!match) return read_past(world_folder, reader);
  const std::uint32_t number = *match;
  const std::vector<MatchReplay> replays = match_replays_in(world_folder);
  const auto found = std::ranges::find(replays, number, &MatchReplay::number);
  if (found != replays.end()) return read_past(found->folder, reader);
  throw InputError(fmt::format("there is no replay of match {}; {}", number,
                               replays.empty()
                                   ? "the world has none"
                                   : fmt::format("those kept are from {} to {}",
                                                 replays.front().number, replays.back().number)));
}

}  // namespace formicary
