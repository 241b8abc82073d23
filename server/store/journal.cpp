#include "store/journal.hpp"

#include <algorithm>
#include <array>

#include "common/compression.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary {
namespace {

using Blob = Database::Blob;
using Value = Database::Value;

constexpr std::array schema = {R"(
  CREATE TABLE world (one INTEGER PRIMARY KEY CHECK (one = 1), record BLOB NOT NULL);
  CREATE TABLE commands (
    sequence INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, who TEXT NOT NULL, client BLOB,
    key INTEGER NOT NULL, command BLOB NOT NULL, outcome BLOB, UNIQUE (client, key));
  CREATE TABLE history (tick INTEGER PRIMARY KEY, moment BLOB NOT NULL);
)"};

constexpr const char* select_entries =
    "SELECT sequence, time_ms, who, client, key, command, outcome FROM commands ";

fs::path journal_path(const fs::path& world_folder, Database::Access access) {
  fs::path path = world_folder / "world.sqlite";
  if (access != Database::Access::create && !fs::exists(path))
    throw DamagedError(world_folder, "world.sqlite is missing");
  return path;
}

}  // namespace

Journal::Journal(const fs::path& world_folder, Database::Access access)
    : database_(journal_path(world_folder, access), access, schema) {}

template <typename Message>
Message Journal::parsed(const std::string& bytes) const {
  Message message;
  if (!message.ParseFromString(bytes))
    throw DamagedError(database_.path(), "a row is not a " + message.GetTypeName());
  return message;
}

v1::WorldRecord Journal::record() {
  v1::WorldRecord record;
  database_.run("SELECT record FROM world", {},
                [&](const Database::Row& row) { record = parsed<v1::WorldRecord>(row.bytes(0)); });
  if (record.id().empty()) throw DamagedError(database_.path(), "it names no world");
  return record;
}

void Journal::keep(const v1::WorldRecord& record) {
  database_.run("REPLACE INTO world VALUES (1, ?)", {Blob{record.SerializeAsString()}});
}

v1::Entry Journal::entry_in(const Database::Row& row) const {
  v1::Entry entry;
  entry.set_sequence(row.number(0));
  entry.set_time_ms(row.number(1));
  entry.set_who(row.bytes(2));
  entry.set_client(row.bytes(3));
  entry.set_key(row.number(4));
  *entry.mutable_command() = parsed<v1::Command>(row.bytes(5));
  if (!row.is_null(6)) *entry.mutable_outcome() = parsed<v1::Outcome>(row.bytes(6));
  return entry;
}

std::vector<v1::Entry> Journal::entries() {
  std::vector<v1::Entry> entries;
  database_.run(std::string(select_entries) + "ORDER BY sequence", {},
                [&](const Database::Row& row) { entries.push_back(entry_in(row)); });
  return entries;
}

std::vector<v1::Entry> Journal::last_entries(std::size_t most, const std::string& who) {
  std::vector<v1::Entry> entries;
  database_.run(
      std::string(select_entries) + "WHERE ?1 IN ('', who) ORDER BY sequence DESC LIMIT ?2",
      {who, most}, [&](const Database::Row& row) { entries.push_back(entry_in(row)); });
  std::ranges::reverse(entries);
  return entries;
}

std::optional<v1::Entry> Journal::entry_with(const std::string& client, std::uint64_t key) {
  std::optional<v1::Entry> entry;
  database_.run(std::string(select_entries) + "WHERE client = ? AND key = ?", {Blob{client}, key},
                [&](const Database::Row& row) { entry = entry_in(row); });
  return entry;
}

void Journal::add(const v1::Entry& entry) {
  database_.run("INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, NULL)",
                {entry.sequence(), entry.time_ms(), entry.who(),
                 entry.client().empty() ? Value(nullptr) : Blob{entry.client()}, entry.key(),
                 Blob{entry.command().SerializeAsString()}});
  if (entry.has_outcome()) set_outcome(entry.sequence(), entry.outcome());
}

void Journal::set_outcome(std::uint64_t sequence, const v1::Outcome& outcome) {
  database_.run("UPDATE commands SET outcome = ? WHERE sequence = ?",
                {Blob{outcome.SerializeAsString()}, sequence});
}

void Journal::drop_entries_after(std::uint64_t sequence) {
  database_.run("DELETE FROM commands WHERE sequence > ?", {sequence});
}

void Journal::drop_old_entries(std::uint64_t sequence, std::int64_t time_ms) {
  database_.run("DELETE FROM commands WHERE sequence <= ? AND time_ms < ?", {sequence, time_ms});
}

std::uint64_t Journal::entry_bytes() {
  // The rest of a row, and its place in the index, take about 100.
  return database_.number("SELECT sum(length(command) + 100) FROM commands");
}

std::vector<v1::Moment> Journal::moments() {
  std::vector<v1::Moment> moments;
  database_.run("SELECT moment FROM history ORDER BY tick", {}, [&](const Database::Row& row) {
    try {
      moments.push_back(parsed<v1::Moment>(decompressed(row.bytes(0), limits::chunk_bytes)));
    } catch (const std::runtime_error&) {
      return;  // a damaged row of history is no reason to give up a world
    }
  });
  return moments;
}

void Journal::add(const v1::Moment& moment) {
  database_.run("REPLACE INTO history VALUES (?, ?)",
                {moment.stamp().tick(), Blob{compressed(moment.SerializeAsString())}});
}

void Journal::thin_moments(std::uint64_t tick, std::uint64_t dense) {
  for (std::uint64_t gap = 2 * moment_ticks; gap / 2 <= tick / dense; gap *= 2) {
    database_.run("DELETE FROM history WHERE tick <= ? AND tick % ? != 0",
                  {tick - gap / 2 * dense, gap});
  }
}

}  // namespace formicary
