// Running a world along its past, from a checkpoint: the one way to recover, verify and replay.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/past.hpp"

namespace formicary {

class Playback {
 public:
  /// Starts from the newest checkpoint that loads, of those up to a position. The past and the
  /// upgrades must outlive this. Throws DamagedError if none does, and InputError if the world is
  /// too new or too large.
  Playback(const compute::Program& program, const Past& past, Position latest,
           const Upgrades& upgrades = standard_upgrades());

  Game& game() { return *world_.game; }
  std::unique_ptr<Game> take_simulation() { return std::move(world_.game); }
  Position position() const { return position_; }
  const v1::Stamp& origin() const { return world_.stamp; }
  const OpenFile& origin_file() const { return *origin_file_; }

  struct Damage {
    fs::path path;
    std::string fault;
  };
  /// The newer checkpoints that were passed over.
  const std::vector<Damage>& damage() const { return damage_; }

  /// Carries on into a later reading of the same journal.
  void extend(const Past& later);

  bool has_command_due() const;
  bool is_over() const { return !has_command_due() && position_.tick >= last_tick_; }
  /// Applies the command that is due or, if none is, runs a tick. Returns any that was applied.
  const v1::Command* advance();

  /// Whether the checkpoint was made under these rules, so that hashes can be compared.
  bool is_checked() const;
  int hashes_matched() const { return hashes_matched_; }
  /// How the world first differed from its past, if it has. Never set unless `is_checked`.
  const std::optional<std::string>& divergence() const { return divergence_; }
  /// Commands that were applied then, and were refused now.
  int commands_refused() const { return commands_refused_; }

 private:
  void read_next_entry();
  void read_moment_from(std::uint64_t tick);
  void compare();
  void compare(const v1::Stamp& stamp);

  const Upgrades* upgrades_;
  LoadedWorld world_;
  const OpenFile* origin_file_ = nullptr;
  std::vector<Damage> damage_;
  Position position_;
  std::uint64_t last_tick_;
  JournalView journal_;
  v1::Entry last_entry_;
  v1::Entry next_entry_;           // empty at the end
  std::vector<v1::Stamp> stamps_;  // of checkpoints still to come, the next one last
  std::optional<v1::Stamp> next_moment_;
  int hashes_matched_ = 0;
  int commands_refused_ = 0;
  std::optional<std::string> divergence_;
};

}  // namespace formicary
