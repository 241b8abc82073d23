#include "store/accounts.hpp"

#include <array>

#include "store/database.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

constexpr std::size_t token_bytes = 24;

constexpr std::array schema = {R"(
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, token_hash BLOB UNIQUE);
)"};

fs::path accounts_path(const DataFolder& data) { return data.path() / "accounts.sqlite"; }

void write_token(const fs::path& path, const std::string& content) {
  NewFile file(path, true);
  file.write(content);
  file.finish();
}

}  // namespace

Accounts::Accounts(const DataFolder& data) {
  Database database(accounts_path(data), Database::Access::create, schema);
  database.run("SELECT token_hash FROM accounts WHERE id = 1", {},
               [&](const Database::Row& row) { admin_hash_ = row.bytes(0); });
  if (!admin_hash_.empty() && fs::exists(data.admin_token_path())) return;
  const std::string token = random_text(token_bytes);
  admin_hash_ = hash_of_secret(token);
  // The file comes last: a start that is cut short before it is simply repeated.
  fs::remove(data.admin_token_path());
  database.run("REPLACE INTO accounts VALUES (1, 'admin', 'admin', ?)",
               {Database::Blob{admin_hash_}});
  write_token(data.admin_token_path(), token + "\n");
}

bool Accounts::is_admin(const std::string& token) const {
  return hash_of_secret(token) == admin_hash_;
}

void Accounts::copy(const DataFolder& from, const DataFolder& to) {
  if (fs::exists(accounts_path(from)))
    Database(accounts_path(from), Database::Access::read, schema).copy_to(accounts_path(to));
  if (fs::exists(from.admin_token_path())) {
    const OpenFile token(from.admin_token_path());
    write_token(to.admin_token_path(), token.read(0, token.bytes()));
  }
}

}  // namespace formicary
