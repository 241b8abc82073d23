// The server's side of the protocol on one connection, apart from the socket.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "host/hosted_world.hpp"
#include "stream/snapshot_encoder.hpp"

namespace formicary {

using Worlds = std::vector<std::unique_ptr<HostedWorld>>;

/// For the network's thread only.
class Conversation {
 public:
  /// Hands a change over from a world's thread. The connection makes it on its own thread, if it
  /// is still open, and then looks for something to send.
  using Post = std::function<void(std::function<void(Conversation&)>)>;

  /// `path` is that of the WebSocket's URL; `peer` is for the log.
  Conversation(const Worlds& worlds, std::string path, std::string peer, Post post);
  ~Conversation();
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  void receive(std::string_view bytes, bool is_binary);

  /// Called when the socket has room. A snapshot is encoded only now, from the newest frame, so a
  /// slow client gets fewer and newer ones and never a queue.
  std::optional<std::string> next_message();

  bool has_said_hello() const { return watcher_.has_value(); }
  /// The connection is to be closed once there is no next message.
  bool is_over() const { return is_over_; }
  /// The client is not reading; the connection is to be dropped at once.
  bool is_overflowing() const;

 private:
  void greet(const v1::Hello& hello);
  void submit(HostedWorld::WatcherId watcher, v1::Request request);
  void queue(const v1::ServerMessage& message);
  void say_farewell(v1::Farewell::Cause cause, const std::string& reason);

  const Worlds& worlds_;
  std::string path_;
  std::string peer_;
  Post post_;
  HostedWorld* world_ = nullptr;
  std::optional<HostedWorld::WatcherId> watcher_;
  std::optional<SnapshotEncoder> encoder_;
  std::deque<std::string> unsent_;
  std::shared_ptr<const Frame> frame_;
  View frame_view_;
  std::uint64_t acknowledged_ = 0;
  int waiting_requests_ = 0;
  bool is_over_ = false;
};

}  // namespace formicary
