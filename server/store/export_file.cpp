#include "store/export_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "sim/rules_version.hpp"
#include "store/chunk_file.hpp"

namespace formicary {
namespace {

void embed(const OpenFile& checkpoint, ChunkWriter& writer) {
  ChunkReader reader(checkpoint, FileKind::checkpoint);
  while (reader.peek() != nullptr) writer.write(reader.read());
}

bool is_plain(const v1::Count& total) {
  return !total.name().empty() && total.name().find_first_not_of(
                                      "abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

class Importer {
 public:
  Importer(const OpenFile& file, const fs::path& world_folder)
      : name_(file.path()), folder_(world_folder), reader_(file, FileKind::exported_world) {}

  v1::WorldRecord import(const compute::Program& program) {
    read_record();
    read_journal();
    make_folder(checkpoint_path(folder_, {}).parent_path());
    std::optional<Position> newest;
    for (std::size_t count = 0; reader_.peek() != nullptr; count++) {
      within(count < limits::imported_checkpoints, limits::imported_checkpoints, "checkpoints");
      const Position position = position_of(reader_.peek()->head().stamp());
      require(!newest || position > *newest, "its checkpoints are out of order");
      read_checkpoint(program, position);
      newest = position;
    }
    require(newest.has_value(), "it holds no checkpoint");
    check_ending(newest.value_or(Position{}));
    write_journal(past_, folder_);
    return past_.record;
  }

 private:
  void require(bool condition, const char* otherwise) const {
    if (!condition) throw DamagedError(name_, otherwise);
  }

  void within(bool condition, std::uint64_t limit, const char* what) const {
    if (!condition)
      throw InputError(fmt::format("{}: over the limit of {} {}", name_, limit, what));
  }

  void read_record() {
    const v1::Part part = reader_.read();
    require(part.has_record() && part.record().tick() <= limits::last_tick, "it has no record");
    check_rules_version(part.record().rules_version(), name_);
    // A new id, as the same file may be imported twice.
    past_.record = new_record(part.record().scenario().substr(0, limits::request_bytes));
    require(past_.record.scenario() == part.record().scenario(), "its scenario's name is too long");
    past_.record.set_created_ms(part.record().created_ms());
    past_.record.set_tick(part.record().tick());
  }

  void read_journal() {
    constexpr std::size_t bytes_besides = 256;  // that a message takes in memory
    std::size_t bytes = 0;
    while (reader_.peek() != nullptr && !reader_.peek()->has_head()) {
      v1::Part part = reader_.read();
      bytes += part.ByteSizeLong() + bytes_besides;
      within(bytes <= limits::imported_journal_bytes, limits::imported_journal_bytes,
             "bytes of commands and history");
      if (part.has_entry()) {
        add(std::move(*part.mutable_entry()));
      } else {
        require(part.has_moment(), "a part is out of place");
        add(std::move(*part.mutable_moment()));
      }
    }
  }

  void add(v1::Entry entry) {
    require(entry.has_outcome() && entry.outcome().tick() <= past_.record.tick() &&
                entry.sequence() >= 1 && entry.sequence() <= limits::last_tick &&
                entry.ByteSizeLong() <= 2 * limits::request_bytes,
            "a command is out of range");
    require(
        past_.entries.empty() || (entry.sequence() == past_.entries.back().sequence() + 1 &&
                                  entry.outcome().tick() >= past_.entries.back().outcome().tick()),
        "its commands are out of order");
    entry.clear_client();
    past_.entries.push_back(std::move(entry));
  }

  void add(v1::Moment moment) {
    const v1::Statistics& statistics = moment.statistics();
    require(moment.stamp().tick() <= past_.record.tick() &&
                statistics.colonies_size() <= limits::colonies &&
                statistics.population_size() <= limits::species &&
                std::ranges::all_of(statistics.totals(), is_plain),
            "a row of its history is out of range");
    past_.moments.push_back(std::move(moment));
  }

  void read_checkpoint(const compute::Program& program, Position position) {
    const fs::path path = checkpoint_path(folder_, position);
    ChunkWriter writer(path, FileKind::checkpoint);
    const auto read_and_copy = [&] {
      v1::Part part = reader_.read();
      writer.write(part);
      return part;
    };
    load(program, decode_checkpoint(read_and_copy, program.device(), name_), name_);
    writer.finish();
    check_readable(path);
    if (position == Position{}) copy_checkpoint(OpenFile(path), start_path(folder_));
  }

  /// Parts are packed anew, and outsize ones could make a chunk that is past the limit.
  void check_readable(const fs::path& path) const {
    try {
      ChunkReader reader(OpenFile(path), FileKind::checkpoint);
      while (reader.peek() != nullptr) reader.read();
    } catch (const DamagedError&) {
      require(false, "a part is too large");
    }
  }

  void check_ending(Position newest) const {
    const std::vector<v1::Entry>& entries = past_.entries;
    const auto next = std::ranges::upper_bound(entries, newest.sequence, {}, &v1::Entry::sequence);
    require(newest.tick <= past_.record.tick() &&
                (next == entries.end() || (next->sequence() == newest.sequence + 1 &&
                                           next->outcome().tick() >= newest.tick)),
            "its commands do not carry on from its last checkpoint");
    within(past_.record.tick() - newest.tick <= limits::imported_ticks_to_catch_up,
           limits::imported_ticks_to_catch_up, "ticks after its last checkpoint");
  }

  std::string name_;
  fs::path folder_;
  ChunkReader reader_;
  Past past_;
};

}  // namespace

void export_world(Past past, const fs::path& path, bool with_past) {
  if (!with_past) past.checkpoints.erase(past.checkpoints.begin(), past.checkpoints.end() - 1);
  ChunkWriter writer(path, FileKind::exported_world);
  v1::Part part;
  *part.mutable_record() = past.record;
  writer.write(part);
  for (v1::Entry& entry : past.entries) {
    if (!entry.has_outcome() || entry.sequence() <= past.checkpoints.front().position.sequence)
      continue;
    entry.clear_client();
    entry.clear_key();
    *part.mutable_entry() = std::move(entry);
    writer.write(part);
  }
  for (v1::Moment& moment : past.moments) {
    *part.mutable_moment() = std::move(moment);
    writer.write(part);
  }
  if (past.start && past.checkpoints.front().position != Position{}) embed(*past.start, writer);
  for (const StoredCheckpoint& checkpoint : past.checkpoints) embed(checkpoint.file, writer);
  writer.finish();
}

v1::WorldRecord import_world(const compute::Program& program, const OpenFile& file,
                             const fs::path& world_folder) {
  return Importer(file, world_folder).import(program);
}

}  // namespace formicary
