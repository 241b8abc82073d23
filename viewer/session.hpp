// The viewer's link to a world: it reconnects by itself, and keeps what the player should be told.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "client/client.hpp"
#include "viewer/motion.hpp"

namespace formicary::viewer {

struct Notice {
  std::string text;
  int colony = 0;
  std::optional<Vec> place;
  bool is_chat = false;
  float age_seconds = 0;
  std::optional<std::uint64_t> tick;  // of something that happened in the world
};

/// Over the last second.
struct LinkHealth {
  float snapshots_per_second = 0;
  float bytes_per_second = 0;
  std::optional<float> answer_seconds;  // of the last request
};

struct Credentials {
  std::string name;
  std::string token;
  bool as_player = false;
};

class Session {
 public:
  /// Stores a new account's token, and says where. It may throw.
  using KeepToken = std::function<std::string(const std::string&)>;
  Session(Address address, const Credentials& credentials, KeepToken keep_token);

  void update(float seconds);

  /// While the link is lost, the world as it last was. Null if there has been none.
  const Mirror* mirror() const;
  /// At the door it has no world, and needs none.
  bool is_linked() const;
  bool is_at_the_door() const { return address_.is_the_door(); }
  /// Whether the server has ever let it in.
  bool has_been_welcomed() const { return identity().role() != v1::ROLE_UNSPECIFIED; }
  /// Counts the mirrors, so that what was drawn from an earlier one can be dropped.
  int generation() const { return generation_; }
  const Motion& motion() const { return motion_; }
  const Address& address() const { return address_; }
  const std::string& token() const { return client_.token(); }
  /// True once, after an account has been made for it.
  bool take_newness() { return std::exchange(is_new_, false); }
  const LinkHealth& health() const { return health_; }

  const std::deque<Notice>& notices() const { return notices_; }
  /// The last command that was not done, and the last attack on the player's nests.
  const std::optional<Notice>& refusal() const { return refusal_; }
  const std::optional<Notice>& alert() const { return alert_; }
  void tell(Notice notice);
  void refuse(const std::string& reason) { refusal_ = {"Not done: " + reason}; }

  /// Why the last connection failed or ended; empty if none has.
  const std::string& trouble() const { return trouble_; }
  v1::Farewell::Cause farewell() const { return farewell_; }
  /// After a refusal or a kick, it tries again only when asked to.
  bool has_given_up() const;
  void reconnect();

  const v1::Identity& identity() const { return client_.identity(); }
  bool is_an_admin() const { return identity().role() == v1::ROLE_ADMIN; }
  bool is_a_god() const { return identity().role() >= v1::ROLE_GOD; }
  bool is_a_player() const { return identity().role() == v1::ROLE_PLAYER; }
  /// The player's, or 0.
  int own_colony() const;
  bool may_command(int colony) const {
    return is_a_god() || (colony != 0 && own_colony() == colony);
  }

  void look_at(const v1::View& view) { client_.look_at(view); }
  void send(const v1::Command& command);
  void send(const v1::Control& control);
  void say(const std::string& line);
  /// `answer` is called from `update`, whatever the outcome. Without one, a refusal is shown.
  using Answer = std::function<void(const v1::Result&)>;
  void ask(v1::Request request, Answer answer = {});

 private:
  struct Asked {
    Answer answer;
    float age_seconds = 0;
  };

  void keep_new_token();
  void take(const v1::Result& result);
  void take(const v1::Event& event);
  void follow(const Mirror& world, float seconds);
  void notice_silence(float seconds);

  Address address_;
  Client client_;
  std::string kept_token_;
  KeepToken keep_token_;
  std::optional<Mirror> last_seen_;
  bool is_new_ = false;
  int generation_ = 0;
  float seconds_down_ = 0;
  float seconds_silent_ = 0;
  std::uint64_t bytes_heard_ = 0;
  std::string trouble_;
  v1::Farewell::Cause farewell_ = v1::Farewell::CAUSE_UNSPECIFIED;
  std::uint64_t snapshots_seen_ = 0;
  Motion motion_;
  std::map<std::uint64_t, Asked> asked_;
  std::deque<Notice> notices_;
  std::optional<Notice> refusal_;
  std::optional<Notice> alert_;

  LinkHealth health_;
  float seconds_measured_ = 0;
  std::uint64_t snapshots_measured_ = 0;
  std::uint64_t bytes_before_ = 0;
};

}  // namespace formicary::viewer
