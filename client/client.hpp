// One conversation with a server: hello, views, requests, and a mirror kept up to date.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/link.hpp"
#include "client/mirror.hpp"

namespace formicary {

class Client {
 public:
  Client(Address address, const std::string& name, const std::string& token = "",
         bool as_player = false);

  /// Starts again on a new link, with a new mirror. Commands that have had no result are sent
  /// again, and the server applies each only once. Other requests get a result with no status; so
  /// do commands if the world is another, has been put back in time, or may have forgotten them.
  void reconnect();

  struct News {
    std::vector<v1::Result> results;
    std::vector<v1::Event> events;
    std::vector<v1::Event> recent_chat;  // from before it was welcomed
    std::string message;                 // of the day, with a welcome
  };

  /// Takes in whatever has arrived, and acknowledges it. Never blocks.
  News update();

  /// Sends the view if it differs from the last.
  void look_at(const v1::View& view);

  /// Ends the conversation, for a cause that the link itself has not noticed.
  void fail(const std::string& cause) { failure_ = cause; }

  /// Returns the key that its result will have.
  std::uint64_t send(const v1::Command& command);
  std::uint64_t send(const v1::Control& control);
  std::uint64_t send(const v1::Admin& admin);
  std::uint64_t send(v1::Request request);
  std::uint64_t say(const std::string& chat);
  void end_turn(std::uint64_t tick);

  /// On this link.
  bool is_welcome() const { return is_welcome_; }
  /// Null until the welcome has come, and where there is no world.
  const Mirror* mirror() const { return mirror_ ? &*mirror_ : nullptr; }

  /// Why the conversation has ended, if it has.
  const std::optional<std::string>& failure() const { return failure_; }

  /// Unspecified unless the server has said farewell.
  v1::Farewell::Cause farewell() const { return farewell_; }

  /// From the last welcome. A token that one brought is used from then on.
  const v1::Identity& identity() const { return identity_; }
  const std::string& token() const { return hello_.token(); }

  /// The player's own colony, or 0.
  int colony() const;

  std::uint64_t bytes_received() const { return bytes_received_; }

 private:
  void handle(const v1::ServerMessage& message, News& news);
  void welcome(const v1::Welcome& welcome, News& news);
  void transmit(v1::Request request);

  struct Unanswered {
    v1::Request request;
    std::chrono::system_clock::time_point sent_at;
  };

  Address address_;
  v1::Hello hello_;
  std::unique_ptr<Link> link_;
  std::optional<std::pair<std::string, std::uint64_t>> world_and_epoch_;
  std::map<std::uint64_t, Unanswered> unanswered_;
  bool is_welcome_ = false;
  std::optional<Mirror> mirror_;
  std::optional<std::string> failure_;
  v1::Farewell::Cause farewell_ = v1::Farewell::CAUSE_UNSPECIFIED;
  v1::Identity identity_;
  v1::View view_;
  std::uint64_t last_key_ = 0;
  std::uint64_t bytes_received_ = 0;
};

}  // namespace formicary
