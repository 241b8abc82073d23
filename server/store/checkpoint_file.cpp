#include "store/checkpoint_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "common/error.hpp"
#include "common/times.hpp"
#include "game/rules_version.hpp"
#include "store/chunk_file.hpp"

namespace formicary {

v1::Stamp stamp_of(Game& game, std::uint64_t sequence) {
  const Audit audit = game.audit();
  if (audit.energy_error != 0) {
    throw std::runtime_error(
        fmt::format("the device has gone wrong: the energy at tick {} is off by {} thousandths",
                    game.tick(), audit.energy_error));
  }
  v1::Stamp stamp;
  stamp.set_tick(game.tick());
  stamp.set_sequence(sequence);
  stamp.set_time_ms(now_ms());
  stamp.set_rules_version(rules_version);
  stamp.set_hash(audit.hash);
  return stamp;
}

fs::path checkpoint_path(const fs::path& world_folder, Position position) {
  return world_folder / "checkpoints" /
         fmt::format("{:012}-{}.checkpoint", position.tick, position.sequence);
}

std::vector<StoredCheckpoint> checkpoints_in(const fs::path& world_folder, Hold hold) {
  std::vector<StoredCheckpoint> checkpoints;
  for (const std::string& name : names_in(checkpoint_path(world_folder, {}).parent_path())) {
    Position position;
    const char* end = name.data() + name.size();
    const char* dash = std::from_chars(name.data(), end, position.tick).ptr;
    if (dash != end) std::from_chars(dash + 1, end, position.sequence);
    const fs::path path = checkpoint_path(world_folder, position);
    try {
      if (path.filename() == name) checkpoints.push_back({position, OpenFile(path, hold)});
    } catch (const DiskError&) {
      if (fs::exists(path)) throw;  // otherwise a running server has just thinned it out
    }
  }
  std::ranges::sort(checkpoints, {}, &StoredCheckpoint::position);
  return checkpoints;
}

void write_checkpoint(const Checkpoint& checkpoint, const fs::path& path) {
  ChunkWriter writer(path, FileKind::checkpoint);
  encode_checkpoint(checkpoint, [&](v1::Part part) { writer.write(std::move(part)); });
  writer.finish();
}

v1::CheckpointHead head_of(const OpenFile& file) {
  v1::Part part = ChunkReader(file, FileKind::checkpoint).read();
  if (!part.has_head()) throw DamagedError(file.path(), "it has no head");
  standard_upgrades().apply(*part.mutable_head());
  return part.head();
}

void check_checksums(const OpenFile& file) { ChunkReader(file, FileKind::checkpoint).skip_rest(); }

void copy_checkpoint(const OpenFile& file, const fs::path& to) {
  constexpr std::uint64_t block = 1 << 20;
  check_checksums(file);
  NewFile copy(to);
  for (std::uint64_t offset = 0; offset < file.bytes(); offset += block)
    copy.write(file.read(offset, std::min(block, file.bytes() - offset)));
  copy.finish();
}

LoadedWorld load(const compute::Program& program, const Checkpoint& checkpoint,
                 const std::string& name) {
  LoadedWorld world{checkpoint.stamp, std::make_unique<Game>(program, checkpoint.state)};
  const Audit audit = world.game->audit();
  if (audit.energy_error != 0) throw DamagedError(name, "its energy does not add up");
  if (world.stamp.rules_version() == rules_version && audit.hash != world.stamp.hash())
    throw DamagedError(name, "its state does not have the hash that it was saved with");
  return world;
}

LoadedWorld load(const compute::Program& program, const StoredCheckpoint& stored,
                 const Upgrades& upgrades) {
  const std::string name = stored.file.path();
  ChunkReader reader(stored.file, FileKind::checkpoint);
  const Checkpoint checkpoint =
      decode_checkpoint([&] { return reader.read(); }, program.device(), name, upgrades);
  reader.skip_rest();
  if (position_of(checkpoint.stamp) != stored.position)
    throw DamagedError(name, "it is not of the tick and sequence in its name");
  return load(program, checkpoint, name);
}

}  // namespace formicary
