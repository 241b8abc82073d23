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
  std::function<void(std::shared_ptr<const Frame>, View)> on_frame;  // the view it was made for
  std::function<void(v1::ServerMessage)> on_message;                 // an event or a farewell
};

using WatcherId = std::uint64_t;

v1::ServerMessage farewell(v1::Farewell::Cause cause, const std::string& reason);

class Audience {
 public:
  WatcherId join(Watcher watcher);
  /// Once this returns, the watcher is not called again.
  void leave(WatcherId id);
  void look(WatcherId id, View view);
  int size() const;

  /// A farewell is also told to whoever joins later.
  void tell(const v1::ServerMessage& message);
  /// Has one frame made for all the views, if there are any, and hands it out.
  void show(const std::function<std::shared_ptr<const Frame>(const std::vector<View>&)>& make);

 private:
  struct Member {
    Watcher watcher;
    View view;
  };

  mutable std::mutex mutex_;
  std::map<WatcherId, Member> members_;
  WatcherId last_id_ = 0;
  std::optional<v1::ServerMessage> farewell_;
};

}  // namespace formicary
