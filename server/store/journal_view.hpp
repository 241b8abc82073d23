// A stretch of a journal as it was at one instant. It is read a row at a time, so that the memory
// it takes does not grow with a world's age.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "store/checkpoint_file.hpp"
#include "store/journal.hpp"
#include "store/upgrades.hpp"

namespace formicary {

/// Any thread may use it, and copies share one connection. Reading may throw DamagedError.
class JournalView {
 public:
  /// Of nothing.
  JournalView() = default;
  /// Of the whole history, and of the entries since the last gap.
  explicit JournalView(Journal journal);

  /// With no entries, which makes it quick.
  static JournalView of_history(const fs::path& world_folder);

  /// Those not yet applied come last.
  Sequences sequences() const { return sequences_; }
  v1::Entry entry(std::uint64_t sequence, const Upgrades& upgrades = standard_upgrades()) const;
  /// The sequence before the first entry that is late, or else the last. All that follow a late
  /// entry must be late too.
  std::uint64_t last_before(const std::function<bool(const v1::Entry&)>& is_late) const;

  /// The nearest at or beyond a tick.
  std::optional<v1::Moment> moment_from(std::uint64_t tick) const;
  std::optional<v1::Moment> moment_up_to(std::uint64_t tick) const;
  void for_each_moment(const std::function<void(const v1::Moment&)>& visit) const;

  /// These narrow the view, and leave the file as it is.
  void start_at(Position start);
  void end_at(Position end);
  void drop_entries() { sequences_ = {}; }

  /// A damaged entry is left out, which leaves a gap, unless it comes after `needed_after`. Returns
  /// the fault of the last that was.
  std::optional<std::string> copy_to(Journal& journal, std::uint64_t needed_after) const;

 private:
  struct Source;

  std::shared_ptr<Source> source_;
  Sequences sequences_;
  Position start_;
  Position end_ = end_of_time;
};

}  // namespace formicary
