// HTTP and WebSockets on one port, served by one thread.
#pragma once

#include <memory>

#include "common/address.hpp"
#include "net/conversation.hpp"

namespace formicary {

class Server {
 public:
  /// Starts answering. Throws if it cannot take the port. The service must outlive the server.
  Server(const Address& address, const Service& service);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// With the port that was picked, if 0 was asked for.
  const Address& address() const;
  bool is_loopback() const;

  /// Gives farewells a moment to go out, then answers no more.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace formicary
