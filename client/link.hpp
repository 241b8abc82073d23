// A client's WebSocket. No call here ever blocks. viewer/web/ has the one for browsers.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/address.hpp"
#include "common/limits.hpp"

namespace formicary {

class Link {
 public:
  /// Starts connecting. Messages sent meanwhile wait.
  explicit Link(const Address& address);
  ~Link();
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;

  void send(std::string message);

  struct Received {
    std::vector<std::string> messages;
    std::optional<std::string> failure;  // why the link has ended; no messages follow these
  };
  Received receive();

 private:
  static constexpr std::size_t most_unread_bytes = 64 * limits::message_bytes;

  class Socket;
  std::unique_ptr<Socket> socket_;
};

struct Page {
  int status = 0;
  std::string body;
};

/// One GET, and waits for the answer. It never uses TLS, as a server's HTTP routes answer without.
Page fetch_page(const Address& address);

}  // namespace formicary
