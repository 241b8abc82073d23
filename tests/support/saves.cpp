#include "tests/support/saves.hpp"

#include <fstream>

#include "common/files.hpp"
#include "store/journal.hpp"
#include "tests/support/world.hpp"

namespace formicary::test {

Parts parts_of(Game& world) {
  Parts parts;
  encode_checkpoint({stamp_of(world, 0), world.capture()},
                    [&](v1::Part part) { parts.push_back(std::move(part)); });
  return parts;
}

Checkpoint decoded(const Parts& parts) {
  std::size_t next = 0;
  return decode_checkpoint([&] { return parts.at(next++); }, program().device(), "the save");
}

void edit_parts(const fs::path& path, FileKind kind, const std::function<void(Parts&)>& edit,
                std::uint32_t version) {
  Parts parts;
  for (ChunkReader reader(OpenFile(path), kind); reader.peek() != nullptr;)
    parts.push_back(reader.read());
  edit(parts);
  ChunkWriter writer(path, kind, version);
  for (const v1::Part& part : parts) writer.write(part);
  writer.finish();
}

void flip_a_bit(const fs::path& path, std::uint64_t offset) {
  std::string bytes = read_file(path, 1 << 30);
  bytes.at(offset) ^= 4;
  std::ofstream(path, std::ios::binary) << bytes;
}

void backdate_rules(const fs::path& world_folder) {
  const auto backdate = [](v1::Stamp& stamp) {
    stamp.set_rules_version(0);
    stamp.set_hash(stamp.hash() + 1);
  };
  for (const StoredCheckpoint& checkpoint : checkpoints_in(world_folder)) {
    edit_parts(checkpoint.file.path(), FileKind::checkpoint,
               [&](Parts& parts) { backdate(*parts[0].mutable_head()->mutable_stamp()); });
  }
  Journal journal(world_folder, Database::Access::write);
  for (auto moment = journal.moment_from(0); moment;
       moment = journal.moment_from(moment->stamp().tick() + 1)) {
    backdate(*moment->mutable_stamp());
    journal.add(*moment);
  }
  v1::WorldRecord record = journal.record();
  record.set_rules_version(0);
  journal.keep(record);
}

std::map<std::string, std::string> contents_of(const fs::path& folder) {
  std::map<std::string, std::string> contents;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const std::string name = entry.path().lexically_relative(folder);
    if (entry.is_regular_file() && !name.ends_with("-shm") && entry.file_size() > 0)
      contents[name] = read_file(entry.path(), 1 << 30);
  }
  return contents;
}

}  // namespace formicary::test
