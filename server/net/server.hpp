// HTTP and WebSockets on one port, served by one thread.
#pragma once

#include <filesystem>
#include <memory>

#include "client/address.hpp"
#include "net/conversation.hpp"
#include "net/security.hpp"

namespace formicary {

struct NetOptions {
  Address listen;
  SecurityOptions security;
  std::uint64_t bytes_per_second = 32 << 20;  // sent, in all
  std::filesystem::path web_folder;
  std::size_t connections_before_hello = limits::connections_before_hello;
};

class Server {
 public:
  /// Starts answering. Throws if it cannot take the port. The service must outlive the server.
  Server(const NetOptions& options, const Service& service);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// With the port that was picked, if 0 was asked for.
  const Address& address() const;
  /// That which its links have.
  const Address& public_address() const;

  /// Gives farewells a moment to go out, then answers no more.
  void stop();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace formicary
