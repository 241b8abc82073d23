// The viewer's link to a world: it reconnects by itself, and keeps what the player should be told.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "common/client.hpp"
#include "viewer/motion.hpp"

namespace formicary::viewer {

struct Notice {
  std::string text;
  int colony = 0;
  bool is_refusal = false;
  std::optional<Vec> place;
  float age_seconds = 0;
};

class Session {
 public:
  /// Stores a new account's token, and says where. It may throw.
  using KeepToken = std::function<std::string(const std::string&)>;
  Session(Address address, const std::string& name, const std::string& token, KeepToken keep_token);

  void update(float seconds);

  /// Null while there is no world to show.
  const Mirror* mirror() const;
  /// Counts the connections, so that what was drawn from an earlier mirror can be dropped.
  int connection() const { return connection_; }
  const Motion& motion() const { return motion_; }
  const std::deque<Notice>& notices() const { return notices_; }
  const Address& address() const { return address_; }
  /// Why the last connection failed or ended; empty if none has.
  const std::string& trouble() const { return trouble_; }

  /// After a refusal or a kick, it tries again only when asked to.
  bool has_given_up() const;
  void reconnect();

  const v1::Identity& identity() const { return client_.identity(); }
  bool is_a_god() const { return identity().role() >= v1::ROLE_GOD; }
  bool is_a_player() const { return identity().role() == v1::ROLE_PLAYER; }
  bool may_command(int colony) const {
    return is_a_god() || (is_a_player() && static_cast<int>(identity().colony()) == colony);
  }

  void look_at(const v1::View& view) { client_.look_at(view); }
  void send(const v1::Command& command) { client_.send(command); }
  void send(const v1::Control& control) { client_.send(control); }

 private:
  void keep_new_token();

  Address address_;
  Client client_;
  std::string kept_token_;
  KeepToken keep_token_;
  int connection_ = 1;
  float seconds_down_ = 0;
  std::string trouble_;
  std::uint64_t snapshots_seen_ = 0;
  Motion motion_;
  std::deque<Notice> notices_;
};

}  // namespace formicary::viewer
