// The server's side of the protocol on one connection, apart from the socket.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "admin/backup_schedule.hpp"
#include "admin/sessions.hpp"
#include "admin/world_admin.hpp"
#include "client/address.hpp"
#include "net/snapshot_flow.hpp"
#include "net/traffic.hpp"

namespace formicary {

/// What a server offers.
struct Service {
  const Worlds& worlds;
  Sessions& sessions;
  WorldAdmin* world_admin = nullptr;  // none for a replay
  const BackupSchedule* backups = nullptr;
};

/// For the network's thread only.
class Conversation {
 public:
  /// Hands a change over from any thread. The connection makes it on its own, after the delay and
  /// if it is still open, and then looks for something to send.
  using Post = std::function<void(std::function<void(Conversation&)>, Traffic::Duration delay)>;

  /// `path` is that of the WebSocket's URL.
  Conversation(const Service& service, Traffic& traffic, std::string path, Address peer, Post post);
  ~Conversation();
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  void receive(std::string_view bytes, bool is_binary);

  /// A snapshot is encoded only when the socket has room, and from the newest frame, so a slow
  /// client gets fewer and newer ones and never a queue.
  bool wants_a_snapshot() const { return !is_over_ && flow_ && flow_->can_encode(); }
  void encode_snapshot() {
    if (flow_) flow_->encode();
  }
  std::optional<std::string> next_message();

  bool is_admitted() const { return handshake_ == Handshake::admitted; }
  bool is_favoured() const { return view_.is_favoured; }
  /// The connection is to be closed once there is no next message.
  bool is_over() const { return is_over_; }
  /// The client is not reading; the connection is to be dropped at once.
  bool is_overflowing() const;

 private:
  enum class Handshake : std::uint8_t { before_hello, awaiting_admission, admitted };

  void handle(v1::ClientMessage message);
  void greet(const v1::Hello& hello);
  void ask_for_admission(const v1::Hello& hello);
  void take(const Admission& admission);
  void enter(const Admission& admission);
  void look(const v1::View& view);
  void note_flow();
  void submit(v1::Request request);
  std::optional<std::string> fault_in_pace(const v1::Request& request);
  std::optional<std::string> fault_in_speed(const v1::Control& control) const;
  /// As anyone but an admin.
  bool is_in_a_members_game() const {
    return world_ && world_->owner() && identity_.seat.role != v1::ROLE_ADMIN;
  }
  void sign(v1::Command& command) const;
  void pass_on(PendingRequest pending);
  std::function<void(v1::ServerMessage)> messenger() const;
  void queue(const v1::ServerMessage& message);
  void say_farewell(v1::Farewell::Cause cause, const std::string& reason);
  std::string caller() const;

  Service service_;
  Traffic& traffic_;
  std::string path_;
  Address peer_;
  Post post_;

  Handshake handshake_ = Handshake::before_hello;
  std::vector<v1::ClientMessage> early_;  // that came before the welcome
  std::shared_ptr<HostedWorld> world_;    // none at /admin and /door
  std::optional<Showing> showing_;
  SessionId session_ = 0;
  Identity identity_;
  std::uint32_t usual_seat_ = 0;  // in a match
  bool is_in_lockstep_ = false;   // as a player
  std::uint64_t turn_ = 0;
  int orders_in_turn_ = 0;
  std::string client_;
  Allowances strangers_allowances_;

  WatcherId watcher_ = 0;
  View view_;
  std::optional<SnapshotFlow> flow_;
  bool is_behind_ = false;  // as the world was last told
  std::deque<std::string> unsent_;
  int waiting_requests_ = 0;
  bool is_over_ = false;
};

}  // namespace formicary
