// HTTP and WebSockets on one port, served by one thread.
#pragma once

#include <memory>

#include "common/address.hpp"
#include "net/conversation.hpp"

namespace formicary {

class Server {
 public:
  /// Takes the port, but answers nobody yet. Throws if it cannot.
  explicit Server(const Address& address);
  /// Gives farewells a moment to go out, then drops every connection.
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// With the port that was picked, if 0 was asked for.
  const Address& address() const;
  bool is_loopback() const;

  /// Starts answering. The worlds must outlive the server.
  void serve(const Worlds& worlds);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace formicary
