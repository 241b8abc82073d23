#include "store/thinning.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>
#include <set>

#include "common/limits.hpp"
#include "common/times.hpp"
#include "store/checkpoint_file.hpp"

namespace formicary {
namespace {

constexpr std::size_t always_kept = 2;
constexpr double closest_spacing = 1.0 / 16;  // of two checkpoints, as a share of their age

// The history gets about an eighth of the budget: a moment takes a kilobyte, and ten years of them
// make some eight times as many as are kept dense.
constexpr std::uint64_t budget_per_dense_moment = 64 << 10;
constexpr std::uint64_t most_dense_moments = 1024;
constexpr std::uint64_t fewest_dense_moments = 8;

// Commands wait while entries are dropped. The most is more than 64 players can send between two
// checkpoints.
constexpr std::int64_t most_dropped_at_once = 400'000;
constexpr std::int64_t dropped_in_a_round = 500;

}  // namespace

std::vector<bool> checkpoints_to_keep(const std::vector<CheckpointSize>& checkpoints,
                                      std::uint64_t room_bytes) {
  std::vector<bool> keeps(checkpoints.size(), true);
  std::vector<std::size_t> kept(checkpoints.size());
  std::iota(kept.begin(), kept.end(), 0);
  std::uint64_t total = 0;
  for (const CheckpointSize& checkpoint : checkpoints) total += checkpoint.bytes;
  while (kept.size() > always_kept) {
    std::size_t least_missed = 0;
    double spacing = std::numeric_limits<double>::infinity();
    for (std::size_t index = 1; index + always_kept < kept.size(); index++) {
      const std::uint64_t next = checkpoints[kept[index + 1]].tick;
      const double without = static_cast<double>(next - checkpoints[kept[index - 1]].tick) /
                             static_cast<double>(checkpoints.back().tick - next + 1);
      if (without < spacing) std::tie(least_missed, spacing) = std::pair(index, without);
    }
    if (spacing > closest_spacing && total <= room_bytes) break;
    total -= checkpoints[kept[least_missed]].bytes;
    keeps[kept[least_missed]] = false;
    kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(least_missed));
  }
  return keeps;
}

std::vector<std::uint64_t> thin_checkpoints(const fs::path& world_folder,
                                            std::uint64_t budget_bytes) {
  const std::vector<StoredCheckpoint> stored = checkpoints_in(world_folder, Hold::only_to_read);
  std::vector<CheckpointSize> sizes;
  const std::uint64_t journal_bytes = Journal::bytes_in(world_folder);
  std::uint64_t room = budget_bytes + journal_bytes - std::min(journal_bytes, budget_bytes / 2);
  for (const auto& [position, file] : stored) {
    sizes.push_back({position.tick, file.bytes()});
    room += file.bytes();
  }
  const std::vector<bool> keeps =
      checkpoints_to_keep(sizes, room - std::min(room, bytes_under(world_folder)));
  std::vector<std::uint64_t> sequences;
  for (std::size_t index = 0; index < stored.size(); index++) {
    if (keeps[index]) {
      sequences.push_back(stored[index].position.sequence);
    } else {
      fs::remove(stored[index].file.path());
    }
  }
  return sequences;
}

void thin_journal(Journal& journal, const std::vector<std::uint64_t>& checkpoint_sequences,
                  std::uint64_t budget_bytes) {
  journal.thin_moments(
      journal.record().tick(),
      std::clamp(budget_bytes / budget_per_dense_moment, fewest_dense_moments, most_dense_moments));
  if (checkpoint_sequences.empty()) return;
  const std::int64_t retried_since_ms =
      now_ms() - std::chrono::milliseconds(limits::time_to_retry).count();
  journal.drop_old_entries(checkpoint_sequences.front(), retried_since_ms, most_dropped_at_once);
  if (checkpoint_sequences.size() < always_kept) return;
  const std::uint64_t needed_after =
      checkpoint_sequences[checkpoint_sequences.size() - always_kept];
  for (std::int64_t dropped = 0;
       dropped < most_dropped_at_once && journal.bytes() > budget_bytes / 2;
       dropped += dropped_in_a_round) {
    if (journal.drop_old_entries(needed_after, retried_since_ms, dropped_in_a_round) == 0) break;
  }
}

void thin_replaced(const DataFolder& data, const std::string& name, std::uint64_t budget_bytes) {
  const fs::path world = fs::path("worlds") / name;
  const std::vector<fs::path> kept = data.replaced(name);
  if (kept.empty()) return;
  std::set<std::string> newer = {Journal::id_of(data.path() / world)};
  std::vector<fs::path> counted;  // the oldest first
  for (const fs::path& copy : std::views::reverse(kept)) {
    if (!newer.insert(Journal::id_of(copy / world)).second) counted.insert(counted.begin(), copy);
  }
  const std::string recent =
      time_as_name(now_ms() - std::chrono::milliseconds(limits::time_to_undo).count());
  std::vector<fs::path> removable = counted;
  // After several tries at a rewind, it is the first that holds all that was played.
  const auto first = std::ranges::find_if(
      removable, [&](const fs::path& copy) { return copy.filename().string() > recent; });
  if (first != removable.end()) {
    const bool is_also_last = std::next(first) == removable.end();
    removable.erase(first);
    if (!is_also_last) removable.pop_back();
  }
  counted.push_back(data.path() / world);
  for (const fs::path& oldest : removable) {
    if (bytes_under(counted) <= budget_bytes) return;
    std::error_code ignored;
    fs::remove_all(oldest, ignored);
  }
}

}  // namespace formicary
