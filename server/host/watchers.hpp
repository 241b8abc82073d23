// Those who watch a world, and where each is looking. Any thread may use it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "stream/frame.hpp"

namespace formicary {

/// How a world reaches someone who watches it. These are called on the world's thread, so they
/// must only hand the work on.
struct Watcher {
  /// Is given the frame, and its own part of it.
  std::function<void(std::shared_ptr<const Frame>, const FramePart*)> on_frame;
  std::function<void(v1::ServerMessage)> on_message;  // an event or a farewell
  View view;
};

using WatcherId = std::uint64_t;

/// Those who are connected, by colony id, with the last turn that each has ended.
using Players = std::map<std::uint64_t, std::optional<std::uint64_t>>;

v1::ServerMessage farewell(v1::Farewell::Cause cause, const std::string& reason);

class Watchers {
 public:
  WatcherId join(Watcher watcher);
  /// Once this returns, the watcher is not called again.
  void leave(WatcherId id);
  void look(WatcherId id, View view);
  /// One who is behind has no room for a snapshot, so nothing is read back for it.
  void set_behind(WatcherId id, bool is_behind);
  void end_turn(WatcherId id, std::uint64_t tick);
  int size() const;
  /// Those who are not players.
  int spectators() const;
  Players players() const;

  /// To those who may know of it.
  void report(const v1::Event& event, const Game& game);
  /// It is also told to whoever joins later.
  void dismiss(const v1::ServerMessage& farewell);
  /// Has one frame made, if there are any views, and hands it out. The favoured come first, and
  /// then those who have waited longest.
  void show(const std::function<std::shared_ptr<const Frame>(const std::vector<View>&)>& make,
            bool only_to_players = false);

 private:
  struct Member {
    Watcher watcher;
    bool is_behind = false;
    std::uint64_t shown_in = 0;
    std::optional<std::uint64_t> turn_ended;
  };

  mutable std::mutex mutex_;
  std::map<WatcherId, Member> members_;
  WatcherId last_id_ = 0;
  std::uint64_t frames_ = 0;
  std::optional<v1::ServerMessage> farewell_;
};

}  // namespace formicary
