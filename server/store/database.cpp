#include "store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "common/error.hpp"

namespace formicary {
namespace {

constexpr int busy_timeout_ms = 5000;
constexpr const char* temporary_file = "";  // which SQLite makes only once its cache is full

int flags_for(Database::Access access) {
  if (access == Database::Access::read) return SQLITE_OPEN_READONLY;
  return SQLITE_OPEN_READWRITE | (access == Database::Access::create ? SQLITE_OPEN_CREATE : 0);
}

struct Binder {
  sqlite3_stmt* statement;
  int index;

  int operator()(std::nullptr_t) const { return sqlite3_bind_null(statement, index); }
  int operator()(std::integral auto number) const {
    return sqlite3_bind_int64(statement, index, static_cast<std::int64_t>(number));
  }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                               SQLITE_STATIC, SQLITE_UTF8);
  }
  int operator()(Database::Blob blob) const {
    return sqlite3_bind_blob64(statement, index, blob.bytes.empty() ? "" : blob.bytes.data(),
                               blob.bytes.size(), SQLITE_STATIC);
  }
};

}  // namespace

bool Database::Row::is_null(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::int64_t Database::Row::number(int column) const {
  return sqlite3_column_int64(statement_, column);
}

std::string Database::Row::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return {start, start + sqlite3_column_bytes(statement_, column)};
}

Database::Database(fs::path path, Access access, std::span<const char* const> schema)
    : path_(std::move(path)),
      access_(access),
      connection_(connect(access == Access::borrow ? temporary_file : fs::absolute(path_),
                          flags_for(access))) {
  if (access == Access::borrow && fs::exists(path_))
    copy_between(connect(fs::absolute(path_), SQLITE_OPEN_READONLY).get(), connection_.get());
  if (access != Access::read && sqlite3_db_readonly(connection_.get(), "main") != 0)
    throw DiskError(path_, "write", "it is read-only");
  const auto version = static_cast<std::uint32_t>(number("PRAGMA user_version"));
  if (version > schema.size())
    throw newer_version(path_, "format", version, static_cast<std::uint32_t>(schema.size()));
  if (version == 0 && access != Access::create && access != Access::borrow)
    throw DamagedError(path_, "it is empty");
  // With less than FULL, a loss of power could undo a commit.
  run("PRAGMA synchronous = FULL");
  if (version < schema.size()) migrate(version, schema);
  if (access == Access::write) {
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA wal_autocheckpoint = 64");
    run("PRAGMA journal_size_limit = 524288");
  }
}

Database::Connection Database::connect(const std::string& name, int flags) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  Connection connection(opened, sqlite3_close_v2);
  if (result != SQLITE_OK)
    throw DiskError(name, "open", std::generic_category().message(sqlite3_system_errno(opened)));
  sqlite3_busy_timeout(opened, busy_timeout_ms);
  sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
  return connection;
}

void Database::migrate(std::size_t version, std::span<const char* const> schema) {
  if (access_ == Access::read) {
    Connection copy = connect(temporary_file, SQLITE_OPEN_READWRITE);
    copy_between(connection_.get(), copy.get());
    statements_.clear();
    connection_ = std::move(copy);
  } else if (version > 0 && access_ != Access::borrow) {
    copy_to(fmt::format("{}.version-{}", path_.string(), version));
  } else {
    run("PRAGMA auto_vacuum = FULL");
  }
  transact([&] {
    for (const char* step : schema.subspan(version))
      check(sqlite3_exec(connection_.get(), step, nullptr, nullptr, nullptr));
    run(fmt::format("PRAGMA user_version = {}", schema.size()));
  });
}

void Database::copy_between(sqlite3* from, sqlite3* to) const {
  sqlite3_backup* backup = sqlite3_backup_init(to, "main", from, "main");
  const int result = backup == nullptr ? SQLITE_ERROR : sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (result != SQLITE_DONE) throw DiskError(path_, "copy", sqlite3_errstr(result));
}

void Database::copy_to(const fs::path& path) {
  const Connection copy = connect(fs::absolute(path), flags_for(Access::create));
  fs::permissions(path, fs::status(path_).permissions());
  copy_between(connection_.get(), copy.get());
  if (sqlite3_exec(copy.get(), "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr) != 0)
    throw DiskError(path, "write", sqlite3_errmsg(copy.get()));
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_DONE) return;
  const std::string cause = sqlite3_errmsg(connection_.get());
  if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR)
    throw DamagedError(path_, cause);
  throw DiskError(path_, access_ == Access::read ? "read" : "write", cause);
}

void Database::run(const std::string& sql, std::initializer_list<Value> values,
                   const std::function<void(const Row&)>& on_row) {
  if (!statements_.contains(sql)) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
    statements_.emplace(sql, Statement(prepared, sqlite3_finalize));
  }
  const Statement in_use(statements_.at(sql).get(), sqlite3_reset);
  int index = 1;
  for (const Value& value : values) check(std::visit(Binder{in_use.get(), index++}, value));
  int result = SQLITE_OK;
  while ((result = sqlite3_step(in_use.get())) == SQLITE_ROW) {
    if (on_row) on_row(Row(in_use.get()));
  }
  check(result);
}

std::int64_t Database::number(const std::string& sql, std::initializer_list<Value> values) {
  std::int64_t found = 0;
  run(sql, values, [&](const Row& row) { found = row.number(0); });
  return found;
}

void Database::transact(const std::function<void()>& work) {
  try {
    run(access_ == Access::read ? "BEGIN" : "BEGIN IMMEDIATE");
    // SQLite would go on writing to a file that has been removed.
    int has_moved = 0;
    if (access_ == Access::write)
      sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);
    if (has_moved != 0) throw DiskError(path_, "write", "its journal has been moved or removed");
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::hold_still() {
  bool has_a_log = false;
  run("PRAGMA journal_mode", {}, [&](const Row& row) { has_a_log = row.bytes(0) == "wal"; });
  if (has_a_log) run("BEGIN");
}

void Database::check_integrity() {
  run("PRAGMA integrity_check(1)", {}, [&](const Row& row) {
    if (row.bytes(0) != "ok") throw DamagedError(path_, row.bytes(0));
  });
}

}  // namespace formicary
