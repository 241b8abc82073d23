// A world's SQLite file: its record, its commands and its history.
#pragma once

#include <optional>
#include <vector>

#include "common/units.hpp"
#include "formicary/v1/save.pb.h"
#include "store/database.hpp"

namespace formicary {

/// Between two rows of the history, before it is thinned.
constexpr std::uint64_t moment_ticks = std::uint64_t{10} * ticks_per_second;

class Journal {
 public:
  Journal(const fs::path& world_folder, Database::Access access);

  void transact(const std::function<void()>& work) { database_.transact(work); }
  void check_integrity() { database_.check_integrity(); }

  v1::WorldRecord record();
  void keep(const v1::WorldRecord& record);

  std::vector<v1::Entry> entries();
  /// The oldest first; only those of one person, if `who` is not empty.
  std::vector<v1::Entry> last_entries(std::size_t most, const std::string& who);
  std::optional<v1::Entry> entry_with(const std::string& client, std::uint64_t key);
  void add(const v1::Entry& entry);
  void set_outcome(std::uint64_t sequence, const v1::Outcome& outcome);
  void drop_entries_after(std::uint64_t sequence);
  /// Those up to a sequence that are also older than a time.
  void drop_old_entries(std::uint64_t sequence, std::int64_t time_ms);
  std::uint64_t entry_bytes();

  std::vector<v1::Moment> moments();
  void add(const v1::Moment& moment);
  /// Keeps the newest `dense` moments, every second one as far again back, every fourth for twice
  /// as far again, and so on.
  void thin_moments(std::uint64_t tick, std::uint64_t dense);

 private:
  template <typename Message>
  Message parsed(const std::string& bytes) const;
  v1::Entry entry_in(const Database::Row& row) const;

  Database database_;
};

}  // namespace formicary
