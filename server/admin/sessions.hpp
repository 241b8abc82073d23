// The thread that owns a server's accounts. It lets people in, knows who is connected, puts out
// those whose rights have changed, and passes chat on.
#pragma once

#include <atomic>
#include <map>

#include "admin/admission.hpp"
#include "admin/presence_log.hpp"
#include "admin/worlds.hpp"
#include "client/address.hpp"
#include "host/job_thread.hpp"

namespace formicary {

using SessionId = std::uint64_t;

/// One connection that has been let in.
struct Session {
  WorldStatus world;  // as it was on arrival
  Identity identity;
  std::string client;
  std::string peer;
  bool is_favoured = false;
  std::function<void(v1::ServerMessage)> tell;  // chat or a farewell; it must only hand the work on
};
using OpenSessions = std::map<SessionId, Session>;

struct Admission {
  Admitted admitted;
  bool is_favoured = false;                   // it has a reserved connection, and gives way last
  std::optional<v1::ServerMessage> farewell;  // if it is not let in
  bool is_failed_login = false;
  std::vector<v1::Event> recent_chat;
  std::string message;  // of the day
};

struct MemberServices;

struct SessionOptions {
  v1::Strangers strangers = v1::STRANGERS_SANDBOX;
  std::size_t connections = 1024;      // of which an eighth are reserved for the favoured
  std::string metrics_token;           // if empty, only admins read the metrics
  std::string name = "Formicary";      // of the server
  MemberServices* services = nullptr;  // none for a replay or a single run
  /// The server's owner makes the accounts and settles the seats, and an invitation is a token.
  bool is_refereed = false;
};

/// Any thread may use it. Answers come on its own.
class Sessions {
 public:
  Sessions(DataFolder data, Accounts accounts, const Worlds& worlds, SessionOptions options);

  const DataFolder& data() const { return data_; }
  MemberServices* services() const { return options_.services; }

  bool is_refereed() const { return options_.is_refereed; }
  /// Does the work on this thread, in a transaction, and waits for it.
  void edit_accounts(const std::function<void(Accounts&)>& work);

  /// Call it before any invitation is asked for.
  void make_links_to(Address server);

  /// `session` has its world, peer and `tell`. Call `leave` afterwards, whatever the answer.
  SessionId arrive(Session session, v1::Hello hello, std::function<void(Admission)> answer);
  void leave(SessionId id);

  /// Answers whether a token may read the metrics.
  void check_monitor(std::string token, std::function<void(bool)> answer);

  /// Whether a request is for `submit`: chat, one at the door, or an admin's about people.
  static bool handles(const v1::Request& request);
  void submit(SessionId id, PendingRequest pending);
  /// Adds to the log of who did what.
  void log(LoggedAction action);

 private:
  Admission let_in(SessionId id, Session session, const v1::Hello& hello);
  void chat(const Session& session, PendingRequest& pending);
  void remember_chat(const std::string& world_id, const v1::Event& line);
  void administer(SessionId asker, PendingRequest& pending);
  void visit_the_door(const Session& session, PendingRequest& pending);
  void dismiss_the_invalid();
  /// Call it before anyone comes or goes.
  void count_presence();
  void write_presence();

  const DataFolder data_;
  Accounts accounts_;
  const Worlds& worlds_;
  const SessionOptions options_;
  Address public_address_;
  OpenSessions sessions_;
  std::map<std::string, std::vector<v1::Event>> recent_chat_;  // by the id of a running world
  PresenceLog presence_;
  std::atomic<SessionId> last_id_ = 0;

  std::mutex unwritten_mutex_;
  std::vector<LoggedAction> unwritten_;  // of the log, which is written in batches

  JobThread jobs_{std::chrono::seconds(30), [this] {
                    write_presence();
                    return !sessions_.empty();
                  }};
};

/// Says farewell to those that match, and returns how many they were.
std::size_t dismiss(OpenSessions& sessions,
                    const std::function<bool(SessionId, const Session&)>& matches,
                    v1::Farewell::Cause cause, const std::string& reason);

}  // namespace formicary
