#include "store/journal.hpp"

#include <algorithm>
#include <array>
#include <utility>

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

constexpr const char* file_name = "world.sqlite";

fs::path journal_path(const fs::path& world_folder, Database::Access access) {
  fs::path path = world_folder / file_name;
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

std::string Journal::id_of(const fs::path& world_folder) {
  try {
    return Journal(world_folder, Database::Access::read).record().id();
  } catch (const std::runtime_error&) {
    return world_folder;
  }
}

std::vector<v1::Entry> Journal::entries_where(const std::string& condition,
                                              std::initializer_list<Value> values) {
  const std::string sql =
      "SELECT sequence, time_ms, who, client, key, command, outcome FROM commands WHERE ";
  std::vector<v1::Entry> entries;
  database_.run(sql + condition, values, [&](const Database::Row& row) {
    v1::Entry& entry = entries.emplace_back();
    entry.set_sequence(row.number(0));
    entry.set_time_ms(row.number(1));
    entry.set_who(row.bytes(2));
    entry.set_client(row.bytes(3));
    entry.set_key(row.number(4));
    *entry.mutable_command() = parsed<v1::Command>(row.bytes(5));
    if (!row.is_null(6)) *entry.mutable_outcome() = parsed<v1::Outcome>(row.bytes(6));
  });
  return entries;
}

Sequences Journal::sequences() {
  const std::int64_t last = database_.number("SELECT max(sequence) FROM commands");
  std::int64_t first = database_.number("SELECT min(sequence) FROM commands");
  if (first < 1) return {};
  if (database_.number("SELECT count(*) FROM commands") != last - first + 1) {
    first = database_.number(
        "SELECT sequence FROM commands AS this WHERE NOT EXISTS (SELECT 1 FROM commands WHERE "
        "sequence = this.sequence - 1) ORDER BY sequence DESC LIMIT 1");
  }
  return {static_cast<std::uint64_t>(first - 1), static_cast<std::uint64_t>(last)};
}

v1::Entry Journal::entry(std::uint64_t sequence) {
  std::vector<v1::Entry> found = entries_where("sequence = ?", {sequence});
  if (found.empty())
    throw DamagedError(database_.path(), "command " + std::to_string(sequence) + " is missing");
  return std::move(found.back());
}

std::vector<v1::Entry> Journal::last_entries(std::size_t most, const std::string& who,
                                             bool with_computers) {
  std::vector<v1::Entry> entries = entries_where(
      "?1 IN ('', who) AND (?3 OR (who != ?4 AND instr(who, ?5) != 1)) ORDER BY sequence DESC "
      "LIMIT ?2",
      {who, most, std::int64_t{with_computers}, server_name, computer_mark});
  std::ranges::reverse(entries);
  return entries;
}

std::optional<v1::Entry> Journal::entry_with(const std::string& client, std::uint64_t key) {
  const std::vector<v1::Entry> found = entries_where("client = ? AND key = ?", {Blob{client}, key});
  return found.empty() ? std::nullopt : std::optional(found.back());
}

void Journal::add(const v1::Entry& entry) {
  const std::string outcome = entry.outcome().SerializeAsString();
  database_.run("INSERT INTO commands VALUES (?, ?, ?, ?, ?, ?, ?)",
                {entry.sequence(), entry.time_ms(), entry.who(),
                 entry.client().empty() ? Value(nullptr) : Blob{entry.client()}, entry.key(),
                 Blob{entry.command().SerializeAsString()},
                 entry.has_outcome() ? Blob{outcome} : Value(nullptr)});
}

void Journal::set_outcome(std::uint64_t sequence, const v1::Outcome& outcome) {
  database_.run("UPDATE commands SET outcome = ? WHERE sequence = ?",
                {Blob{outcome.SerializeAsString()}, sequence});
}

void Journal::drop_entries_after(std::uint64_t sequence) {
  database_.run("DELETE FROM commands WHERE sequence > ?", {sequence});
}

std::int64_t Journal::drop_old_entries(std::uint64_t sequence, std::int64_t time_ms,
                                       std::int64_t most) {
  database_.run(
      "DELETE FROM commands WHERE sequence IN (SELECT sequence FROM commands WHERE sequence <= ? "
      "AND time_ms < ? ORDER BY sequence LIMIT ?)",
      {sequence, time_ms, most});
  return database_.number("SELECT changes()");
}

std::uint64_t Journal::bytes_in(const fs::path& world_folder) {
  std::uint64_t total = 0;
  for (const std::string& name : names_in(world_folder)) {
    std::error_code gone;
    const std::uint64_t bytes = fs::file_size(world_folder / name, gone);
    if (name.starts_with(file_name) && !gone) total += bytes;
  }
  return total;
}

std::uint64_t Journal::bytes() {
  return (database_.number("PRAGMA page_count") - database_.number("PRAGMA freelist_count")) *
         database_.number("PRAGMA page_size");
}

std::optional<v1::Moment> Journal::first_moment(const std::string& condition, std::uint64_t tick) {
  std::optional<v1::Moment> moment;
  for (std::uint64_t passed = 0;; passed++) {
    bool is_damaged = false;
    database_.run("SELECT tick, moment FROM history WHERE " + condition + " LIMIT 1 OFFSET ?",
                  {std::min(tick, limits::last_tick + 1), passed}, [&](const Database::Row& row) {
                    try {
                      moment = parsed<v1::Moment>(decompressed(row.bytes(1), limits::chunk_bytes));
                      is_damaged = std::cmp_not_equal(moment->stamp().tick(), row.number(0));
                    } catch (const std::runtime_error&) {
                      is_damaged = true;  // which is no reason to give up a world
                    }
                  });
    if (!is_damaged) return moment;
    moment.reset();
  }
}

std::optional<v1::Moment> Journal::moment_from(std::uint64_t tick) {
  return first_moment("tick >= ? ORDER BY tick", tick);
}

std::optional<v1::Moment> Journal::moment_up_to(std::uint64_t tick) {
  return first_moment("tick BETWEEN 0 AND ? ORDER BY tick DESC", tick);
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
