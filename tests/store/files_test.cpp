#include <gmock/gmock.h>

#include "common/error.hpp"
#include "common/times.hpp"
#include "store/data_folder.hpp"
#include "store/journal_view.hpp"
#include "store/thinning.hpp"
#include "tests/support/process.hpp"
#include "tests/support/saves.hpp"

namespace formicary::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Access = Database::Access;

TEST(ChunkFile, EveryFlippedBitCutAndAdditionIsFoundAndCalledDamage) {
  const TemporaryFolder folder;
  const fs::path path = folder.path("file");
  ChunkWriter writer(path, FileKind::checkpoint);
  v1::Part part;
  for (const int seed : {1, 2}) {
    part.mutable_head()->set_seed(seed);
    writer.write(part);
  }
  EXPECT_FALSE(fs::exists(path));
  writer.finish();
  EXPECT_EQ(head_of(OpenFile(path)).seed(), 1U);
  const std::string whole = folder.read("file");
  for (std::size_t offset = 0; offset < whole.size(); offset++) {
    flip_a_bit(folder.write("file", whole), offset);
    EXPECT_THROW(check_checksums(OpenFile(path)), DamagedError) << offset;
    EXPECT_THROW(check_checksums(OpenFile(folder.write("file", whole.substr(0, offset)))),
                 DamagedError);
  }
  EXPECT_THROW(check_checksums(OpenFile(folder.write("file", whole + "x"))), DamagedError);
  edit_parts(folder.write("file", whole), FileKind::checkpoint, [](Parts&) {}, format_version + 1);
  EXPECT_THAT([&] { check_checksums(OpenFile(path)); },
              ThrowsMessage<InputError>(HasSubstr("file is from a newer Formicary")));
}

TEST(Database, AMigrationKeepsABackupAndOneThatFailsChangesNothing) {
  const TemporaryFolder folder;
  const std::string path = folder.path("a.sqlite");
  const std::array schema = {"CREATE TABLE t (a); INSERT INTO t VALUES (5)",
                             "ALTER TABLE t ADD COLUMN b DEFAULT 7", "DROP TABLE t; nonsense"};
  const auto open = [&](const std::string& file, Access access, std::size_t version) {
    return Database(file, access, std::span(schema).first(version));
  };
  open(path, Access::create, 1);
  const std::string first = folder.read("a.sqlite");
  EXPECT_EQ(open(path, Access::read, 2).number("SELECT a * b FROM t"), 35);
  EXPECT_THROW(open(path, Access::write, 3), DamagedError);
  EXPECT_TRUE(folder.read("a.sqlite") == first);
  EXPECT_EQ(open(path, Access::write, 2).number("SELECT a * b FROM t"), 35);
  EXPECT_EQ(open(path + ".version-1", Access::read, 1).number("SELECT a FROM t"), 5);
  EXPECT_THAT(
      [&] { open(path, Access::write, 1); },
      ThrowsMessage<InputError>(HasSubstr("has format version 2, and this one knows up to 1")));
  EXPECT_EQ(open(path, Access::write, 2).number("PRAGMA synchronous"), 2) << "FULL";
}

TEST(DataFolder, AReplacementThatIsCutShortIsEitherUndoneOrFinished) {
  const TemporaryFolder folder;
  const DataFolder data(folder.path("data"));
  const auto holding = [](const char* name) {
    return [name](const fs::path& world) { make_folder(world / name); };
  };
  data.replace(data.lock("main"), holding("first"));
  EXPECT_THROW(data.replace(data.lock("main"), [](const fs::path&) { throw InputError("no"); }),
               InputError);
  make_folder(data.path() / "incoming/main.partial/unfinished");
  data.lock("main");
  EXPECT_THAT(names_in(data.world("main")), testing::ElementsAre("first"));

  make_folder(data.path() / "incoming/main/second");
  data.lock_for_server();
  EXPECT_THAT(names_in(data.world("main")), testing::ElementsAre("second"));
  EXPECT_THAT(names_in(data.path() / "incoming"), testing::IsEmpty());
  const fs::path kept = data.replace(data.lock("main"), holding("third"));
  EXPECT_TRUE(fs::exists(DataFolder(kept).world("main") / "second"));
  for (int round = 0; round < 12; round++) data.replace(data.lock("main"), holding("more"));
  EXPECT_EQ(names_in(data.path() / "replaced").size(), 10U);
}

TEST(DataFolder, ANameIsNeverAPath) {
  for (const std::string& name : std::vector<std::string>{
           "../x", "a/b", ".", "", "a.partial", "a b", {"a\0b", 3}, std::string(65, 'a')})
    EXPECT_THROW(DataFolder("data").has_world(name), InputError) << name;
}

TEST(Thinning, AMonthOfCheckpointsFitsItsRoomAndGrowsSparserWithAge) {
  for (const std::uint64_t room : {1000, 20}) {
    std::vector<CheckpointSize> kept;
    constexpr std::uint64_t period = 3600;
    constexpr std::uint64_t month = period * 30 * 24 * 30;
    for (std::uint64_t tick = 0; tick <= month; tick += period) {
      kept.push_back({tick, 1});
      const std::vector<bool> keeps = checkpoints_to_keep(kept, room);
      std::erase_if(kept, [&, index = 0](const auto&) mutable { return !keeps[index++]; });
    }
    EXPECT_LE(kept.size(), std::min<std::uint64_t>(room, 200));
    EXPECT_EQ(kept.front().tick, 0U);
    EXPECT_EQ(kept.at(kept.size() - 2).tick, month - period);
    for (std::size_t index = 1; index < kept.size(); index++) {
      const std::uint64_t age = month - kept[index].tick;
      EXPECT_LE(kept[index].tick - kept[index - 1].tick,
                period + (room == 20 ? 2 * age : age / 16));
    }
  }
  EXPECT_THAT(checkpoints_to_keep({{0, 9}, {1, 9}, {2, 9}, {3, 9}}, 0),
              testing::ElementsAre(false, false, true, true));
}

TEST(Thinning, TheJournalKeepsWhatACheckpointOrARetryNeedsAndHistoryThinsByAge) {
  const TemporaryFolder folder;
  Journal journal(folder.path(""), Access::create);
  v1::WorldRecord record;
  record.set_id("id");
  record.set_tick(4096 * moment_ticks);
  journal.transact([&] {
    journal.keep(record);
    for (std::uint64_t sequence = 1; sequence <= 6; sequence++) {
      v1::Entry entry;
      entry.set_sequence(sequence);
      entry.set_time_ms(sequence == 3 ? now_ms() : 0);
      journal.add(entry);
    }
    for (v1::Moment moment; moment.stamp().tick() <= record.tick();
         moment.mutable_stamp()->set_tick(moment.stamp().tick() + moment_ticks))
      journal.add(moment);
    thin_journal(journal, {4}, 1 << 20);
  });
  std::vector<std::uint64_t> left;
  for (const v1::Entry& entry : journal.last_entries(9, "", true)) left.push_back(entry.sequence());
  EXPECT_THAT(left, testing::ElementsAre(3, 5, 6));
  const JournalView view(std::move(journal));
  EXPECT_EQ(view.sequences().after, 4U);
  std::vector<v1::Moment> moments;
  view.for_each_moment([&](const v1::Moment& moment) { moments.push_back(moment); });
  EXPECT_EQ(moments.size(), 16U + 8 * 8 + 1);
  EXPECT_EQ(moments.front().stamp().tick(), 0U);
  EXPECT_EQ(moments.at(moments.size() - 16).stamp().tick(), record.tick() - 15 * moment_ticks);
}

TEST(Times, ReadAsPeopleWriteThem) {
  constexpr std::int64_t noon = 1773489600000;
  EXPECT_EQ(time_text(noon), "2026-03-14T12:00:00Z");
  for (const char* text : {"2026-03-14T12:00:00Z", "2026-03-14 13:30+01:30", " 2026-03-14 7:00 -05",
                           "2026-03-14 12:00 UTC", "90m ago", "1.5h", "5400 seconds ago"})
    EXPECT_EQ(parse_time(text, noon + 5'400'000), noon) << text;
  for (const char* text : {"", "100", "yesterday", "2026-02-30", "2026-03-14 24:00", "-5m", "1e9d"})
    EXPECT_THROW(parse_time(text, noon), InputError) << text;
  EXPECT_EQ(parse_duration("0.25").count(), 250);
  EXPECT_EQ(parse_duration("2d"), std::chrono::hours(48));
}

}  // namespace
}  // namespace formicary::test
