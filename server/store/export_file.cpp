#include "store/export_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/error.hpp"
#include "common/limits.hpp"
#include "game/rules_version.hpp"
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
    make_folder(checkpoint_path(folder_, {}).parent_path());
    Journal journal(folder_, Database::Access::create);
    journal.transact([&] { read_journal(journal); });
    std::optional<Position> newest;
    for (std::size_t count = 0; reader_.peek() != nullptr; count++) {
      within(count < limits::imported_checkpoints, limits::imported_checkpoints, "checkpoints");
      const Position position = position_of(reader_.peek()->head().stamp());
      require(!newest || position > *newest, "its checkpoints are out of order");
      read_checkpoint(program, position);
      newest = position;
    }
    require(newest.has_value(), "it holds no checkpoint");
    check_ending(journal, newest.value_or(Position{}));
    const v1::CheckpointHead head = head_of(checkpoints_in(folder_).back().file);
    for (const v1::GameResult& result : head.game().records().results())
      record_.set_imported_results(result.number());
    journal.keep(record_);
    return record_;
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
    record_ = new_record(part.record().scenario().substr(0, limits::request_bytes));
    require(record_.scenario() == part.record().scenario(), "its scenario's name is too long");
    record_.set_created_ms(part.record().created_ms());
    record_.set_tick(part.record().tick());
  }

  void read_journal(Journal& journal) {
    constexpr std::size_t bytes_besides = 64;  // that a row takes
    journal.keep(record_);
    std::size_t bytes = 0;
    while (reader_.peek() != nullptr && !reader_.peek()->has_head()) {
      v1::Part part = reader_.read();
      bytes += part.ByteSizeLong() + bytes_besides;
      within(bytes <= limits::imported_journal_bytes, limits::imported_journal_bytes,
             "bytes of commands and history");
      if (part.has_entry()) {
        add(journal, std::move(*part.mutable_entry()));
      } else {
        require(part.has_moment(), "a part is out of place");
        add(journal, part.moment());
      }
    }
  }

  void add(Journal& journal, v1::Entry entry) {
    require(entry.has_outcome() && entry.outcome().tick() <= record_.tick() &&
                entry.sequence() >= 1 && entry.sequence() <= limits::last_tick &&
                entry.ByteSizeLong() <= 2 * limits::request_bytes,
            "a command is out of range");
    require(!last_entry_ || (entry.sequence() == last_entry_->sequence + 1 &&
                             entry.outcome().tick() >= last_entry_->tick),
            "its commands are out of order");
    entry.clear_client();
    last_entry_ = {entry.outcome().tick(), entry.sequence()};
    journal.add(entry);
  }

  void add(Journal& journal, const v1::Moment& moment) const {
    const v1::Statistics& statistics = moment.statistics();
    require(moment.stamp().tick() <= record_.tick() &&
                statistics.colonies_size() <= limits::colonies &&
                statistics.population_size() <= limits::species &&
                std::ranges::all_of(statistics.totals(), is_plain),
            "a row of its history is out of range");
    journal.add(moment);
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

  void check_ending(Journal& journal, Position newest) const {
    const auto [after, last] = journal.sequences();
    require(newest.tick <= record_.tick() &&
                (last <= newest.sequence ||
                 (after <= newest.sequence &&
                  journal.entry(newest.sequence + 1).outcome().tick() >= newest.tick)),
            "its commands do not carry on from its last checkpoint");
    within(record_.tick() - newest.tick <= limits::imported_ticks_to_catch_up,
           limits::imported_ticks_to_catch_up, "ticks after its last checkpoint");
  }

  std::string name_;
  fs::path folder_;
  ChunkReader reader_;
  v1::WorldRecord record_;
  std::optional<Position> last_entry_;
};

}  // namespace

void export_world(const Past& past, const fs::path& path, bool with_past) {
  std::vector<StoredCheckpoint> checkpoints = past.all_checkpoints();
  if (!with_past) checkpoints = {checkpoints.back()};
  ChunkWriter writer(path, FileKind::exported_world);
  v1::Part part;
  *part.mutable_record() = past.record;
  writer.write(part);
  const Sequences kept = past.journal.sequences();
  for (std::uint64_t done = std::max(kept.after, checkpoints.front().position.sequence);
       done < kept.last; done++) {
    v1::Entry& entry = *part.mutable_entry() = past.journal.entry(done + 1);
    if (!entry.has_outcome()) break;
    entry.clear_client();
    entry.clear_key();
    writer.write(part);
  }
  past.journal.for_each_moment([&](const v1::Moment& moment) {
    *part.mutable_moment() = moment;
    writer.write(part);
  });
  if (past.start && checkpoints.front().position != Position{}) embed(*past.start, writer);
  for (const StoredCheckpoint& checkpoint : checkpoints) embed(checkpoint.file, writer);
  writer.finish();
}

v1::WorldRecord import_world(const compute::Program& program, const OpenFile& file,
                             const fs::path& world_folder) {
  return Importer(file, world_folder).import(program);
}

}  // namespace formicary
