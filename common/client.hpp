// One conversation with a server: hello, views, requests, and a mirror kept up to date.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/link.hpp"
#include "common/mirror.hpp"

namespace formicary {

class Client {
 public:
  Client(const Address& address, const std::string& name);

  struct News {
    std::vector<v1::Result> results;
    std::vector<v1::Event> events;
  };

  /// Takes in whatever has arrived, and acknowledges it. Never blocks.
  News update();

  /// Sends the view if it differs from the last.
  void look_at(const v1::View& view);

  /// Returns the key that its result will have.
  std::uint64_t send(const v1::Command& command);
  std::uint64_t send(const v1::Control& control);

  /// Null until the welcome has come.
  const Mirror* mirror() const { return mirror_ ? &*mirror_ : nullptr; }

  /// Why the conversation has ended, if it has.
  const std::optional<std::string>& failure() const { return failure_; }

  std::uint64_t bytes_received() const { return bytes_received_; }

 private:
  void handle(const v1::ServerMessage& message, News& news);
  std::uint64_t send(v1::Request request);

  Link link_;
  std::optional<Mirror> mirror_;
  std::optional<std::string> failure_;
  v1::View view_;
  std::uint64_t last_key_ = 0;
  std::uint64_t bytes_received_ = 0;
};

}  // namespace formicary
