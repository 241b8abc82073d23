// Checkpoints as files: naming, writing, copying and opening them.
#pragma once

#include <compare>
#include <memory>
#include <vector>

#include "game/game.hpp"
#include "store/checkpoint_codec.hpp"
#include "store/disk.hpp"

namespace formicary {

/// A place in a world's past. Each command, and each tick, leads to the next.
struct Position {
  std::uint64_t tick = 0;
  std::uint64_t sequence = 0;

  auto operator<=>(const Position&) const = default;
};

constexpr Position end_of_time{~std::uint64_t{0}, ~std::uint64_t{0}};

inline Position position_of(const v1::Stamp& stamp) { return {stamp.tick(), stamp.sequence()}; }

/// Audits the world. Throws if its energy does not add up, which only a faulty device can cause.
v1::Stamp stamp_of(Game& game, std::uint64_t sequence);

struct StoredCheckpoint {
  Position position;
  OpenFile file;
};

fs::path checkpoint_path(const fs::path& world_folder, Position position);
/// The oldest first.
std::vector<StoredCheckpoint> checkpoints_in(const fs::path& world_folder, Hold hold = Hold::open);

void write_checkpoint(const Checkpoint& checkpoint, const fs::path& path);

// The rest throw DamagedError if the file is damaged, and InputError if it is whole but too new or
// too large.

v1::CheckpointHead head_of(const OpenFile& file);
void check_checksums(const OpenFile& file);
void copy_checkpoint(const OpenFile& file, const fs::path& to);

struct LoadedWorld {
  v1::Stamp stamp;
  std::unique_ptr<Game> game;
};

/// Checks the energy of the world and, under the same rules, its hash.
LoadedWorld load(const compute::Program& program, const Checkpoint& checkpoint,
                 const std::string& name);
LoadedWorld load(const compute::Program& program, const StoredCheckpoint& stored,
                 const Upgrades& upgrades = standard_upgrades());

}  // namespace formicary
