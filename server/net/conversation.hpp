// The server's side of the protocol on one connection, apart from the socket.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "host/steward.hpp"
#include "stream/snapshot_encoder.hpp"

namespace formicary {

/// What a server offers.
struct Service {
  const Worlds& worlds;
  Steward* steward = nullptr;  // none for a replay
};

/// For the network's thread only.
class Conversation {
 public:
  /// Hands a change over from another thread. The connection makes it on its own thread, if it
  /// is still open, and then looks for something to send.
  using Post = std::function<void(std::function<void(Conversation&)>)>;

  /// `path` is that of the WebSocket's URL; `peer` is for the log.
  Conversation(const Service& service, std::string path, std::string peer, Post post);
  ~Conversation();
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  void receive(std::string_view bytes, bool is_binary);

  /// Called when the socket has room. A snapshot is encoded only now, from the newest frame, so a
  /// slow client gets fewer and newer ones and never a queue.
  std::optional<std::string> next_message();

  bool has_said_hello() const { return has_said_hello_; }
  /// The connection is to be closed once there is no next message.
  bool is_over() const { return is_over_; }
  /// The client is not reading; the connection is to be dropped at once.
  bool is_overflowing() const;

 private:
  void greet(const v1::Hello& hello);
  void join_world();
  void submit(v1::Request request);
  void queue(const v1::ServerMessage& message);
  void say_farewell(v1::Farewell::Cause cause, const std::string& reason);

  Service service_;
  std::string path_;
  std::string peer_;
  Post post_;
  bool has_said_hello_ = false;
  bool is_admin_ = false;
  std::string name_;
  std::string client_;
  std::shared_ptr<HostedWorld> world_;  // none at /admin
  WatcherId watcher_ = 0;
  std::optional<SnapshotEncoder> encoder_;
  std::deque<std::string> unsent_;
  std::shared_ptr<const Frame> frame_;
  View frame_view_;
  std::uint64_t acknowledged_ = 0;
  int waiting_requests_ = 0;
  bool is_over_ = false;
};

}  // namespace formicary
