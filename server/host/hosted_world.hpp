// A world that is being served: its thread, which opens it, ticks it, carries out requests and
// makes frames for its watchers.
#pragma once

#include <atomic>
#include <bitset>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "host/figures.hpp"
#include "host/pacer.hpp"
#include "host/thumbnails.hpp"
#include "host/timeline.hpp"
#include "host/watchers.hpp"

namespace formicary {

class GameDriver;

struct HostingOptions {
  bool starts_paused = false;
  bool pauses_when_empty = false;
  std::chrono::milliseconds hang_time = std::chrono::seconds(30);
  std::optional<v1::Owner> owner;     // of a member's game
  bool waits_for_spectators = false;  // lockstep keeps to the world's speed while there are any
  std::function<void(const Game&)> after_tick;  // on the world's thread
};

struct WorldStatus {
  enum class Phase : std::uint8_t { starting, running, stopping, stopped, refused, failed };

  std::string name;
  Phase phase = Phase::starting;
  std::uint64_t tick = 0;
  double ticks_per_second = 0;
  Clock::duration longest_gap{};  // between two ticks
  bool is_paused = false;
  int viewers = 0;
  std::optional<std::uint64_t> turn;  // these two as the pace has them
  std::vector<std::uint32_t> missed_turns;
  std::string id;                         // empty unless it is running
  std::vector<std::uint64_t> colony_ids;  // by number; 0 for one that is not active
  std::optional<v1::Owner> owner;
  std::string scenario;
  v1::Phase game = v1::PHASE_UNSPECIFIED;
  int colony_slots = 0;
  std::bitset<OWNERS> people;  // the colonies of a game that are not the computer's
  std::string trouble;         // why it is not ticking and saving as it should
  /// How long the device has kept it waiting past the hang time.
  Clock::duration hung_for{};

  bool is_sandbox() const { return game == v1::PHASE_UNSPECIFIED; }
  /// The number of the living colony with that id, or 0.
  int colony_with(std::uint64_t colony_id) const;
  /// It could not be opened, or went wrong later.
  bool is_lost() const { return phase == Phase::refused || phase == Phase::failed; }
  bool is_over() const { return phase == Phase::stopped || is_lost(); }
};

/// In one word each. The kind is empty unless it is running.
const char* state_of(const WorldStatus& status);
const char* kind_of(const WorldStatus& status);

/// Every member may be called from any thread, and none waits for a tick unless it says so.
class HostedWorld {
 public:
  /// `open` is called on the world's thread.
  using Open = std::function<std::unique_ptr<Timeline>(const HostHooks&)>;
  HostedWorld(std::string name, const Open& open, const HostingOptions& options);
  ~HostedWorld();
  HostedWorld(const HostedWorld&) = delete;
  HostedWorld& operator=(const HostedWorld&) = delete;

  const std::string& name() const { return name_; }
  const std::optional<v1::Owner>& owner() const { return options_.owner; }
  WorldStatus status() const;
  /// Those of the game may be a second old while it ticks.
  WorldFigures figures() const;
  /// The world's part of a welcome; or, unless it is running, a farewell.
  v1::ServerMessage greeting() const;
  /// As Thumbnails::latest.
  Thumbnail thumbnail(std::optional<std::uint64_t> player);

  const Watchers& watchers() const { return watchers_; }
  WatcherId join(Watcher watcher);
  void leave(WatcherId id);
  void end_turn(WatcherId id, std::uint64_t tick);
  void look(WatcherId id, View view) { watchers_.look(id, std::move(view)); }
  void set_behind(WatcherId id, bool is_behind) { watchers_.set_behind(id, is_behind); }
  /// It is answered unless the world stops first.
  void submit(PendingRequest pending);

  /// Has the world say farewell to its watchers, save itself and end.
  void stop(const std::string& reason);
  /// Waits until the status meets a condition, or the time is up.
  WorldStatus await(const std::function<bool(const WorldStatus&)>& condition,
                    Clock::time_point deadline = never) const;

 private:
  void run(const Open& open);
  void start(Timeline& timeline);
  void serve(Timeline& timeline);
  /// Sleeps until then, or until there is something to do. Returns false if it is time to stop.
  bool wait(Clock::time_point until);
  void answer_requests(Timeline& timeline, Pacer& pacer);
  void note_status(Timeline& timeline, const Pacer& pacer);
  void note_turns(const GameDriver& driver);
  void step(Timeline& timeline);
  void note_game(const Game& game);
  void note_figures(const Game& game);
  void wake();

  const std::string name_;
  const HostingOptions options_;
  Watchers watchers_;
  FrameMaker frames_;
  Thumbnails thumbnails_;
  Clock::time_point figures_due_;
  Clock::time_point overload_warning_due_;
  const std::shared_ptr<std::atomic<std::size_t>> unanswered_ =
      std::make_shared<std::atomic<std::size_t>>();

  mutable std::mutex timeline_mutex_;  // taken before the other
  Timeline* timeline_ = nullptr;       // while it takes requests

  mutable std::mutex mutex_;
  std::condition_variable wake_;
  mutable std::condition_variable phase_changed_;
  bool is_woken_ = false;
  std::deque<PendingRequest> requests_;
  WorldStatus status_;
  WorldFigures figures_;
  v1::ServerMessage greeting_;
  Clock::time_point hung_at_ = never;
  std::string stop_reason_;

  std::thread thread_;
};

}  // namespace formicary
