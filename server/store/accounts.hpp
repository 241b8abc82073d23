// Who is known to a server, what each is in each world, and what they have done. It is kept apart
// from the worlds, so that a rewind undoes no ban. Secrets are kept only as hashes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/rights.hpp"
#include "store/data_folder.hpp"
#include "store/journal.hpp"

namespace formicary {

/// In place of a world's id, for the server as a whole. Whoever has a role there is a member.
constexpr const char* server_id = "server";

struct Account {
  static constexpr std::int64_t first_admin = 1;

  std::int64_t id = 0;
  std::string name;
  std::string token_hash;
  bool is_admin = false;
  bool is_banned = false;
  bool is_muted = false;
  /// Until its token is first used, what the hello that made it is known by.
  std::string receipt;
};

struct Invitation {
  std::int64_t id = 0;
  std::string world;  // its id, as everywhere here
  v1::Role role = v1::ROLE_UNSPECIFIED;
  int colony = 0;
  std::int64_t uses_left = 0;   // 0 for any number
  std::int64_t expires_ms = 0;  // 0 for never
  std::int64_t maker = 0;       // an account
};

struct Presence {
  std::int64_t last_seen_ms = 0;  // 0 for never
  std::int64_t played_ms = 0;
};

/// Who may join a world without a role in it.
struct AccessRules {
  v1::Strangers strangers = v1::STRANGERS_UNSPECIFIED;
  bool is_locked = false;
};

/// Whether it is shorter than any token that a server gives.
bool is_cut_short(const std::string& token);

/// Why a secret opens no invitation. The numbers are stored.
enum class InvitationFate : std::uint8_t { unknown, used_up, expired, revoked, cut_short };

/// A line in the log of who did what.
struct LoggedAction {
  std::int64_t time_ms = 0;
  std::string who;
  std::string world;  // its name, which outlasts it
  std::string what;
  std::optional<std::uint64_t> tick;  // of a command, which only its world's journal keeps
};

/// The one in the folder's metrics.token, which is made if it is missing.
std::string usual_metrics_token(const DataFolder& data);

/// For one thread at a time.
class Accounts {
 public:
  /// Makes the admin, and its token, if either is missing.
  static Accounts open(const DataFolder& data);
  /// A temporary copy, which changes nothing in the folder.
  static Accounts borrow(const DataFolder& data);
  /// While a server may be running.
  static void copy(const DataFolder& from, const DataFolder& to);

  /// When they were copied, if they are a backup's and nothing has been done since.
  std::optional<std::int64_t> backup_time();

  void transact(const std::function<void()>& work) { database_.transact(work); }

  std::vector<Account> all();
  std::optional<Account> with_token(const std::string& token);
  std::optional<Account> with_id(std::int64_t id);
  std::optional<Account> named(const std::string& name);
  /// Also by an account that was removed, as ratings and charts know a player by name.
  bool is_taken(const std::string& name);
  /// Those that it has made, even if the invitation is gone.
  std::vector<Account> invited_by(std::int64_t invitation);
  void remove(std::int64_t account);
  /// Takes away its role in every world.
  void unseat(std::int64_t account);
  /// Adds one that has no id. Throws InputError past the limit.
  void keep(Account& account);
  /// Returns the new token.
  std::string keep_with_new_token(Account& account);
  /// With a random one unless one is given. Also writes it to the folder's admin.token.
  void renew_admin_token(const DataFolder& data, std::string token = "");

  Seat seat(std::int64_t account, const std::string& world);
  void keep(std::int64_t account, const std::string& world, const Seat& seat);
  bool has_players(const std::string& world);
  /// The account, or 0.
  std::int64_t player_of(const std::string& world, std::uint64_t colony_id);

  /// An admin is one too.
  bool is_member(const Account& account);

  Presence presence(std::int64_t account);
  /// Adds to the time played.
  void add(std::int64_t account, const Presence& presence);

  /// Of the day; empty if there is none.
  std::string message();
  void keep_message(const std::string& message);

  AccessRules access(const std::string& world);
  void keep(const std::string& world, const AccessRules& rules);

  /// These pass over any that have expired.
  std::vector<Invitation> invitations();
  std::optional<Invitation> invitation_with(const std::string& secret);
  /// Gives it an id, and returns its secret. Throws InputError past the limit.
  std::string add(Invitation& invitation);
  void use(const Invitation& invitation, std::int64_t account);
  /// Those that are still good.
  std::vector<Invitation> invitations_used_by(std::int64_t account);
  std::vector<Invitation> invitations_made_by(std::int64_t account);
  /// The number of the one that made it, or 0.
  std::int64_t first_invitation_of(std::int64_t account);
  /// Whether there was one.
  bool revoke(std::int64_t invitation);
  /// Of a secret for which `invitation_with` finds none.
  InvitationFate fate_of_invitation(const std::string& secret);

  void add(const LoggedAction& action);
  /// The oldest first.
  std::vector<LoggedAction> action_log();

 private:
  explicit Accounts(Database database) : database_(std::move(database)) {}

  /// Returns whether there were any.
  bool close_invitations(const std::string& condition, std::int64_t value, InvitationFate fate);

  std::vector<Account> accounts_where(const std::string& condition, Database::Value value);
  std::vector<Invitation> invitations_where(const std::string& condition, Database::Value value);

  Database database_;
};

}  // namespace formicary
