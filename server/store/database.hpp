// One connection to an SQLite file whose schema has versions. For one thread at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <variant>

#include "store/disk.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace formicary {

/// Throws DamagedError if the file is, InputError if it is too new, and otherwise DiskError.
class Database {
 public:
  enum class Access : std::uint8_t {
    create,  // a file that stands alone once it is closed
    read,    // while another process writes; an old version is migrated in a copy
    write,   // with a write-ahead log; an old version is backed up, then migrated
    borrow,  // a temporary copy, which is empty if there is no file
  };

  /// Step N of the schema takes a database from version N to the next. Steps are never changed.
  Database(fs::path path, Access access, std::span<const char* const> schema);

  struct Blob {
    std::string_view bytes;
  };
  using Value = std::variant<std::nullptr_t, std::int64_t, std::uint64_t, std::string_view, Blob>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    bool is_null(int column) const;
    std::int64_t number(int column) const;
    std::string bytes(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  /// One statement, with a value for each question mark.
  void run(const std::string& sql, std::initializer_list<Value> values = {},
           const std::function<void(const Row&)>& on_row = {});
  /// The first column of the last row, or 0.
  std::int64_t number(const std::string& sql, std::initializer_list<Value> values = {});

  /// All or nothing, and on the disk when this returns.
  void transact(const std::function<void()>& work);

  /// For a reader of a file with a write-ahead log: from now on it sees the file as it is at the
  /// next statement. Any other file has no writer yet, and holding it would keep one out.
  void hold_still();

  void check_integrity();
  void copy_to(const fs::path& path);
  const fs::path& path() const { return path_; }

 private:
  using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  static Connection connect(const std::string& name, int flags);
  void copy_between(sqlite3* from, sqlite3* to) const;
  void migrate(std::size_t version, std::span<const char* const> schema);
  void check(int result) const;

  fs::path path_;
  Access access_;
  Connection connection_;
  std::map<std::string, Statement> statements_;
};

}  // namespace formicary
