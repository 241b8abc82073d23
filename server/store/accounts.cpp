#include "store/accounts.hpp"

#include <fmt/format.h>

#include <array>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/limits.hpp"
#include "common/names.hpp"
#include "common/times.hpp"
#include "store/privacy.hpp"
#include "store/secrets.hpp"

namespace formicary {
namespace {

using Blob = Database::Blob;
using Row = Database::Row;

constexpr std::size_t token_bytes = 24;
constexpr std::size_t invitation_bytes = 16;

constexpr std::array schema = {R"(
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    token_hash BLOB NOT NULL UNIQUE, is_admin INTEGER NOT NULL, is_banned INTEGER NOT NULL,
    is_muted INTEGER NOT NULL, receipt BLOB NOT NULL);
  CREATE TABLE seats (
    world TEXT NOT NULL, account INTEGER NOT NULL, role INTEGER NOT NULL, colony INTEGER NOT NULL,
    colony_id INTEGER NOT NULL, PRIMARY KEY (world, account));
  CREATE TABLE doors (
    world TEXT PRIMARY KEY, strangers INTEGER NOT NULL, is_locked INTEGER NOT NULL);
  CREATE TABLE invitations (
    id INTEGER PRIMARY KEY AUTOINCREMENT, secret_hash BLOB NOT NULL UNIQUE, world TEXT NOT NULL,
    role INTEGER NOT NULL, colony INTEGER NOT NULL, uses_left INTEGER NOT NULL,
    expires_ms INTEGER NOT NULL);
  CREATE TABLE acceptances (
    account INTEGER NOT NULL, invitation INTEGER NOT NULL, PRIMARY KEY (account, invitation));
  CREATE TABLE deeds (
    id INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, who TEXT NOT NULL, world TEXT NOT NULL,
    what TEXT NOT NULL);
)",
                               R"(
  CREATE TABLE removed_names (name_key TEXT PRIMARY KEY);
  ALTER TABLE invitations ADD COLUMN maker INTEGER NOT NULL DEFAULT 0;
  UPDATE invitations SET maker = coalesce((
    SELECT accounts.id FROM deeds JOIN accounts ON accounts.name = deeds.who
    WHERE deeds.what LIKE 'made invitation ' || invitations.id || ',%'), 0);
)",
                               R"(
  CREATE TABLE closed_invitations (
    id INTEGER PRIMARY KEY, secret_hash BLOB NOT NULL UNIQUE, fate INTEGER NOT NULL);
)",
                               R"(
  CREATE TABLE presence (
    account INTEGER PRIMARY KEY, last_seen_ms INTEGER NOT NULL, played_ms INTEGER NOT NULL);
  CREATE TABLE message (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
)"};

constexpr const char* backing_up = "was backed up";  // the last logged action in a backup

fs::path accounts_path(const DataFolder& data) { return data.path() / "accounts.sqlite"; }

void write_token(const fs::path& path, const std::string& content) {
  NewFile file(path, true);
  file.write(content);
  file.finish();
}

/// Worlds know a player by this, and outlast the accounts when those are lost or put back from a
/// backup. So it cannot be a count of them: it is the time, and chance below that.
std::int64_t unused_id() {
  constexpr int chance_digits = 5;  // hexadecimal
  return now_ms() << 4 * chance_digits |
         std::stoll(random_text(chance_digits).substr(0, chance_digits), nullptr, 16);
}

std::int64_t stored(int number) { return number; }

template <typename Item>
std::optional<Item> first_of(const std::vector<Item>& items) {
  return items.empty() ? std::nullopt : std::optional(items.front());
}

}  // namespace

std::string usual_metrics_token(const DataFolder& data) {
  if (!fs::exists(data.metrics_token_path()))
    write_token(data.metrics_token_path(), random_text(token_bytes) + "\n");
  return read_token(data.metrics_token_path());
}

Accounts Accounts::open(const DataFolder& data) {
  try {
    close_to_others(accounts_path(data));  // as is then the copy that a migration makes
    Accounts accounts(Database(accounts_path(data), Database::Access::create, schema));
    for (const char* part : {"", "-wal", "-shm"})
      close_to_others(accounts_path(data).string() + part);
    if (!accounts.with_id(Account::first_admin) || !fs::exists(data.admin_token_path()))
      accounts.renew_admin_token(data);
    return accounts;
  } catch (const DamagedError& error) {
    throw std::runtime_error(std::string(error.what()) +
                             ". Copy it and admin.token from a backup, or remove it and invite "
                             "everyone again; the worlds are not harmed");
  }
}

Accounts Accounts::borrow(const DataFolder& data) {
  return Accounts(Database(accounts_path(data), Database::Access::borrow, schema));
}

void Accounts::copy(const DataFolder& from, const DataFolder& to) {
  if (fs::exists(accounts_path(from))) {
    Database(accounts_path(from), Database::Access::read, schema).copy_to(accounts_path(to));
    Accounts copy(Database(accounts_path(to), Database::Access::create, schema));
    if (!copy.backup_time()) copy.add(LoggedAction{now_ms(), server_name, "", backing_up});
  }
  for (const fs::path& path :
       {from.admin_token_path(), from.metrics_token_path(), from.certificate_path()}) {
    if (!fs::exists(path)) continue;
    const OpenFile token(path);
    write_token(to.path() / path.filename(), token.read(0, token.bytes()));
  }
}

std::optional<std::int64_t> Accounts::backup_time() {
  const std::int64_t time_ms = database_.number(
      "SELECT time_ms FROM deeds WHERE id = (SELECT max(id) FROM deeds) AND what = ?",
      {backing_up});
  return time_ms == 0 ? std::nullopt : std::optional(time_ms);
}

std::vector<Account> Accounts::accounts_where(const std::string& condition, Database::Value value) {
  std::vector<Account> accounts;
  database_.run(
      "SELECT id, name, token_hash, is_admin, is_banned, is_muted, receipt FROM "
      "accounts WHERE " +
          condition,
      {value}, [&](const Row& row) {
        accounts.push_back({row.number(0), row.bytes(1), row.bytes(2), row.number(3) != 0,
                            row.number(4) != 0, row.number(5) != 0, row.bytes(6)});
      });
  return accounts;
}

bool is_cut_short(const std::string& token) { return token.size() < 2 * token_bytes; }

std::vector<Account> Accounts::all() { return accounts_where("id > ? ORDER BY id", stored(0)); }

std::optional<Account> Accounts::with_token(const std::string& token) {
  return first_of(accounts_where("token_hash = ?", Blob{hash_of_secret(token)}));
}

std::optional<Account> Accounts::with_id(std::int64_t id) {
  return first_of(accounts_where("id = ?", id));
}

std::optional<Account> Accounts::named(const std::string& name) {
  return first_of(accounts_where("name_key = ?", name_key(name)));
}

std::vector<Account> Accounts::invited_by(std::int64_t invitation) {
  return accounts_where(
      "id IN (SELECT account FROM acceptances WHERE invitation = ? AND rowid IN (SELECT min(rowid) "
      "FROM acceptances GROUP BY account)) ORDER BY id",
      invitation);
}

void Accounts::remove(std::int64_t account) {
  unseat(account);
  database_.run("REPLACE INTO removed_names SELECT name_key FROM accounts WHERE id = ?", {account});
  database_.run("DELETE FROM acceptances WHERE account = ?", {account});
  database_.run("DELETE FROM presence WHERE account = ?", {account});
  database_.run("DELETE FROM accounts WHERE id = ?", {account});
}

bool Accounts::is_taken(const std::string& name) {
  return named(name) ||
         database_.number("SELECT 1 FROM removed_names WHERE name_key = ?", {name_key(name)}) != 0;
}

void Accounts::unseat(std::int64_t account) {
  database_.run("DELETE FROM seats WHERE account = ?", {account});
}

void Accounts::keep(Account& account) {
  if (account.id == 0) {
    account.id = std::max(unused_id(), database_.number("SELECT max(id) FROM accounts") + 1);
    if (database_.number("SELECT count(*) FROM accounts") >= limits::accounts)
      throw InputError(fmt::format("a server can have at most {} accounts", limits::accounts));
  }
  database_.run("DELETE FROM accounts WHERE id = ?", {account.id});
  database_.run("INSERT INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                {account.id, account.name, name_key(account.name), Blob{account.token_hash},
                 stored(account.is_admin), stored(account.is_banned), stored(account.is_muted),
                 Blob{account.receipt}});
}

std::string Accounts::keep_with_new_token(Account& account) {
  std::string token = random_text(token_bytes);
  account.token_hash = hash_of_secret(token);
  keep(account);
  return token;
}

void Accounts::renew_admin_token(const DataFolder& data, std::string token) {
  if (token.empty()) token = random_text(token_bytes);
  if (const auto holder = with_token(token); holder && holder->id != Account::first_admin)
    throw InputError("the admin's token must not be one that someone else has");
  Account admin{Account::first_admin, "admin", hash_of_secret(token), true};
  // A full disk shows before anything has changed. If this is cut short once the old token is void,
  // the file is missing, and the next start makes another.
  NewFile file(data.admin_token_path(), true);
  file.write(token + "\n");
  transact([&] { keep(admin); });
  fs::remove(data.admin_token_path());
  file.finish();
}

Seat Accounts::seat(std::int64_t account, const std::string& world) {
  Seat seat;
  database_.run("SELECT role, colony, colony_id FROM seats WHERE world = ? AND account = ?",
                {world, account}, [&](const Row& row) {
                  seat = {static_cast<v1::Role>(row.number(0)), static_cast<int>(row.number(1)),
                          static_cast<std::uint64_t>(row.number(2))};
                });
  return seat;
}

void Accounts::keep(std::int64_t account, const std::string& world, const Seat& seat) {
  database_.run("REPLACE INTO seats VALUES (?, ?, ?, ?, ?)",
                {world, account, stored(seat.role), stored(seat.colony), seat.colony_id});
}

bool Accounts::has_players(const std::string& world) {
  return database_.number("SELECT 1 FROM seats WHERE world = ? AND role = ? LIMIT 1",
                          {world, stored(v1::ROLE_PLAYER)}) != 0;
}

std::int64_t Accounts::player_of(const std::string& world, std::uint64_t colony_id) {
  return database_.number("SELECT account FROM seats WHERE world = ? AND colony_id = ?",
                          {world, colony_id});
}

bool Accounts::is_member(const Account& account) {
  return account.is_admin || seat(account.id, server_id).role != v1::ROLE_UNSPECIFIED;
}

Presence Accounts::presence(std::int64_t account) {
  Presence presence;
  database_.run("SELECT last_seen_ms, played_ms FROM presence WHERE account = ?", {account},
                [&](const Row& row) { presence = {row.number(0), row.number(1)}; });
  return presence;
}

void Accounts::add(std::int64_t account, const Presence& presence) {
  database_.run(
      "INSERT INTO presence SELECT id, ?2, ?3 FROM accounts WHERE id = ?1 "
      "ON CONFLICT DO UPDATE SET last_seen_ms = ?2, played_ms = played_ms + ?3",
      {account, presence.last_seen_ms, presence.played_ms});
}

std::string Accounts::message() {
  std::string text;
  database_.run("SELECT text FROM message", {}, [&](const Row& row) { text = row.bytes(0); });
  return text;
}

void Accounts::keep_message(const std::string& message) {
  database_.run("REPLACE INTO message VALUES (1, ?)", {message});
}

AccessRules Accounts::access(const std::string& world) {
  AccessRules rules;
  database_.run("SELECT strangers, is_locked FROM doors WHERE world = ?", {world},
                [&](const Row& row) {
                  rules = {static_cast<v1::Strangers>(row.number(0)), row.number(1) != 0};
                });
  return rules;
}

void Accounts::keep(const std::string& world, const AccessRules& rules) {
  database_.run("REPLACE INTO doors VALUES (?, ?, ?)",
                {world, stored(rules.strangers), stored(rules.is_locked)});
}

std::vector<Invitation> Accounts::invitations_where(const std::string& condition,
                                                    Database::Value value) {
  std::vector<Invitation> invitations;
  database_.run(
      "SELECT id, world, role, colony, uses_left, expires_ms, maker FROM invitations "
      "WHERE (expires_ms = 0 OR expires_ms > ?) AND " +
          condition,
      {now_ms(), value}, [&](const Row& row) {
        invitations.push_back({row.number(0), row.bytes(1), static_cast<v1::Role>(row.number(2)),
                               static_cast<int>(row.number(3)), row.number(4), row.number(5),
                               row.number(6)});
      });
  return invitations;
}

std::vector<Invitation> Accounts::invitations() {
  return invitations_where("id > ? ORDER BY id", stored(0));
}

std::optional<Invitation> Accounts::invitation_with(const std::string& secret) {
  return first_of(invitations_where("secret_hash = ?", Blob{hash_of_secret(secret)}));
}

std::string Accounts::add(Invitation& invitation) {
  close_invitations("expires_ms BETWEEN 1 AND ?", now_ms(), InvitationFate::expired);
  if (database_.number("SELECT count(*) FROM invitations") >= limits::invitations)
    throw InputError(
        fmt::format("a server can have at most {} invitations; revoke some", limits::invitations));
  std::string secret = random_text(invitation_bytes);
  database_.run(
      "INSERT INTO invitations VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
      {Blob{hash_of_secret(secret)}, invitation.world, stored(invitation.role),
       stored(invitation.colony), invitation.uses_left, invitation.expires_ms, invitation.maker});
  invitation.id = database_.number("SELECT last_insert_rowid()");
  return secret;
}

std::vector<Invitation> Accounts::invitations_used_by(std::int64_t account) {
  return invitations_where(
      "id IN (SELECT invitation FROM acceptances WHERE account = ?) ORDER BY id", account);
}

std::vector<Invitation> Accounts::invitations_made_by(std::int64_t account) {
  return invitations_where("maker = ? ORDER BY id", account);
}

std::int64_t Accounts::first_invitation_of(std::int64_t account) {
  return database_.number(
      "SELECT invitation FROM acceptances WHERE account = ? ORDER BY rowid LIMIT 1", {account});
}

void Accounts::use(const Invitation& invitation, std::int64_t account) {
  database_.run("INSERT OR IGNORE INTO acceptances VALUES (?, ?)", {account, invitation.id});
  if (invitation.uses_left == 1)
    close_invitations("id = ?", invitation.id, InvitationFate::used_up);
  database_.run("UPDATE invitations SET uses_left = max(0, uses_left - 1) WHERE id = ?",
                {invitation.id});
}

bool Accounts::revoke(std::int64_t invitation) {
  return close_invitations("id = ?", invitation, InvitationFate::revoked);
}

bool Accounts::close_invitations(const std::string& condition, std::int64_t value,
                                 InvitationFate fate) {
  database_.run(
      "REPLACE INTO closed_invitations SELECT NULL, secret_hash, ? FROM invitations WHERE " +
          condition,
      {static_cast<std::int64_t>(fate), value});
  database_.run(
      "DELETE FROM closed_invitations WHERE id <= (SELECT max(id) FROM closed_invitations) - ?",
      {stored(limits::closed_invitations)});
  database_.run("DELETE FROM invitations WHERE " + condition, {value});
  return database_.number("SELECT changes()") != 0;
}

InvitationFate Accounts::fate_of_invitation(const std::string& secret) {
  if (secret.size() < 2 * invitation_bytes) return InvitationFate::cut_short;
  const std::string hash = hash_of_secret(secret);
  if (database_.number("SELECT count(*) FROM invitations WHERE secret_hash = ?", {Blob{hash}}) != 0)
    return InvitationFate::expired;
  return static_cast<InvitationFate>(
      database_.number("SELECT fate FROM closed_invitations WHERE secret_hash = ?", {Blob{hash}}));
}

void Accounts::add(const LoggedAction& action) {
  database_.run("INSERT INTO deeds VALUES (NULL, ?, ?, ?, ?)",
                {action.time_ms, action.who, action.world, action.what});
  database_.run("DELETE FROM deeds WHERE id <= last_insert_rowid() - ?",
                {stored(limits::logged_actions)});
}

std::vector<LoggedAction> Accounts::action_log() {
  std::vector<LoggedAction> actions;
  database_.run("SELECT time_ms, who, world, what FROM deeds ORDER BY id", {}, [&](const Row& row) {
    actions.push_back({row.number(0), row.bytes(1), row.bytes(2), row.bytes(3)});
  });
  return actions;
}

}  // namespace formicary
