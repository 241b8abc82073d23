// The thread that owns a server's accounts. It lets people in, knows who is connected, puts out
// those whose rights have changed, and passes chat on.
#pragma once

#include <atomic>
#include <map>

#include "admin/admission.hpp"
#include "admin/worlds.hpp"
#include "client/address.hpp"
#include "host/worker.hpp"

namespace formicary {

using VisitId = std::uint64_t;

/// One connection that has been let in.
struct Visit {
  Venue venue;
  Pass pass;
  std::string client;
  std::string peer;
  bool is_favoured = false;
  std::function<void(v1::ServerMessage)> tell;  // chat or a farewell; it must only hand the work on
};
using Visits = std::map<VisitId, Visit>;

struct Admission {
  Admitted admitted;
  bool is_favoured = false;                   // it has a reserved connection, and gives way last
  std::optional<v1::ServerMessage> farewell;  // if it is not let in
  bool is_failed_login = false;
};

struct DoorOptions {
  v1::Strangers strangers = v1::STRANGERS_SANDBOX;
  std::size_t connections = 1024;  // of which an eighth are reserved for the favoured
  std::string metrics_token;       // if empty, only admins read the metrics
};

Venue venue_of(const HostedWorld& world);

/// Any thread may use it. Answers come on its own.
class Sessions {
 public:
  Sessions(DataFolder data, Accounts accounts, const Worlds& worlds, DoorOptions options);

  const DataFolder& data() const { return data_; }

  /// For the links of invitations. Call it before any is asked for.
  void set_public_address(const Address& address);

  /// `visit` has its venue, peer and `tell`. Call `leave` afterwards, whatever the answer.
  VisitId arrive(Visit visit, v1::Hello hello, std::function<void(Admission)> answer);
  void leave(VisitId id);

  /// Answers whether a token may read the metrics.
  void check_monitor(std::string token, std::function<void(bool)> answer);

  /// Whether a request is for `submit`: chat, or an admin's about people.
  static bool is_for_it(const v1::Request& request);
  void submit(VisitId id, PendingRequest errand);
  /// Adds to the log of who did what.
  void note(Deed deed);

 private:
  Admission let_in(VisitId id, Visit visit, const v1::Hello& hello);
  void chat(const Visit& visit, PendingRequest& errand);
  void review();

  const DataFolder data_;
  Accounts accounts_;
  const Worlds& worlds_;
  const DoorOptions options_;
  Address public_address_;
  Visits visits_;
  std::atomic<VisitId> last_visit_ = 0;

  std::mutex notes_mutex_;
  std::vector<Deed> notes_;  // that wait to be written together

  Worker worker_;
};

/// Says farewell to those that match, and returns how many they were.
std::size_t dismiss(Visits& visits, const std::function<bool(VisitId, const Visit&)>& matches,
                    v1::Farewell::Cause cause, const std::string& reason);

}  // namespace formicary
