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

/// What the logs call the server, when it acts by itself, and how they start a computer's name. No
/// person may take such a name.
constexpr const char* server_name = "server";
constexpr const char* computer_mark = "computer (";

/// Those after one sequence, up to another.
struct Sequences {
  std::uint64_t after = 0;
  std::uint64_t last = 0;
};

class Journal {
 public:
  Journal(const fs::path& world_folder, Database::Access access);

  void transact(const std::function<void()>& work) { database_.transact(work); }
  void hold_still() { database_.hold_still(); }
  void check_integrity() { database_.check_integrity(); }

  v1::WorldRecord record();
  void keep(const v1::WorldRecord& record);
  /// A world whose id cannot be read is taken to be like no other.
  static std::string id_of(const fs::path& world_folder);

  /// The run of entries, without gaps, that ends with the last.
  Sequences sequences();
  /// Throws DamagedError if it is missing.
  v1::Entry entry(std::uint64_t sequence);
  /// The oldest first; only those of one person, if `who` is not empty.
  std::vector<v1::Entry> last_entries(std::size_t most, const std::string& who,
                                      bool with_computers);
  std::optional<v1::Entry> entry_with(const std::string& client, std::uint64_t key);
  void add(const v1::Entry& entry);
  void set_outcome(std::uint64_t sequence, const v1::Outcome& outcome);
  void drop_entries_after(std::uint64_t sequence);
  /// The first so many of those up to a sequence that are also older than a time. Returns how many.
  std::int64_t drop_old_entries(std::uint64_t sequence, std::int64_t time_ms, std::int64_t most);

  /// Of all its rows.
  std::uint64_t bytes();
  /// Of its files.
  static std::uint64_t bytes_in(const fs::path& world_folder);

  /// The nearest, at or beyond a tick, that is not damaged.
  std::optional<v1::Moment> moment_from(std::uint64_t tick);
  std::optional<v1::Moment> moment_up_to(std::uint64_t tick);
  void add(const v1::Moment& moment);
  /// Keeps the newest `dense` moments, every second one as far again back, every fourth for twice
  /// as far again, and so on.
  void thin_moments(std::uint64_t tick, std::uint64_t dense);

 private:
  template <typename Message>
  Message parsed(const std::string& bytes) const;
  std::vector<v1::Entry> entries_where(const std::string& condition,
                                       std::initializer_list<Database::Value> values);
  std::optional<v1::Moment> first_moment(const std::string& condition, std::uint64_t tick);

  Database database_;
};

}  // namespace formicary
