// A running world: its thread, its pace, its queue of requests, and those who watch it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "stream/frame.hpp"

namespace formicary {

/// How a world reaches someone who watches it. These are called on the world's thread, so they
/// must only hand the work on.
struct Watcher {
  std::function<void(std::shared_ptr<const Frame>, View)> on_frame;  // the view it was made for
  std::function<void(v1::ServerMessage)> on_message;                 // a result, event or farewell
};

struct WorldStatus {
  std::uint64_t tick = 0;
  double ticks_per_second = 0;
  int viewers = 0;
  int colonies = 0;
  std::string trouble;  // empty while it is healthy
};

/// Every member may be called from any thread, and none waits for a tick.
class HostedWorld {
 public:
  using WatcherId = std::uint64_t;

  HostedWorld(const std::string& name, std::unique_ptr<Simulation> simulation,
              bool starts_paused = false);
  ~HostedWorld();
  HostedWorld(const HostedWorld&) = delete;
  HostedWorld& operator=(const HostedWorld&) = delete;

  const v1::WorldDescription& description() const { return description_; }
  const Extent& extent() const { return extent_; }
  WorldStatus status() const;

  WatcherId join(Watcher watcher);
  /// Once this returns, the watcher is not called again. Its waiting requests still apply.
  void leave(WatcherId id);
  void look(WatcherId id, View view);
  /// The result comes to the watcher as a message. Returns false if too many requests are waiting.
  bool submit(WatcherId id, v1::Request request);

  /// Says farewell to the watchers and ends the thread. Returns the world as it then is.
  Simulation& stop();

 private:
  using Clock = std::chrono::steady_clock;

  struct Audience {
    Watcher watcher;
    View view;
  };

  void run();
  /// Sleeps until there is something to do. Returns false when it is time to stop.
  bool wait();
  void answer_requests();
  v1::Outcome control(const v1::Control& control);
  void tick_if_due();
  void publish_if_due();
  void tell_everyone(const v1::ServerMessage& message);
  void end(const std::string& reason);
  bool is_ticking() const { return steps_left_ > 0 || !pace_.paused(); }

  const v1::WorldDescription description_;
  const Extent extent_;

  // The world's thread alone uses these.
  std::unique_ptr<Simulation> simulation_;
  FrameMaker frame_maker_;
  v1::Pace pace_;
  std::uint32_t steps_left_ = 0;
  Clock::time_point next_tick_;
  Clock::time_point next_frame_;
  Clock::time_point rate_measured_at_;
  std::uint64_t rate_measured_tick_ = 0;

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::map<WatcherId, Audience> audience_;
  WatcherId last_watcher_ = 0;
  std::deque<std::pair<WatcherId, v1::Request>> requests_;
  WorldStatus status_;
  std::optional<Clock::time_point> busy_since_;
  std::optional<v1::ServerMessage> farewell_;
  bool should_stop_ = false;

  std::thread thread_;
};

}  // namespace formicary
