// The thread that opens replays, and views of running matches, for spectators. Each is a world of
// its own that lasts while anyone holds it.
#pragma once

#include <map>
#include <set>

#include "admin/places.hpp"
#include "admin/worlds.hpp"
#include "host/job_thread.hpp"

namespace formicary {

struct ShowingOptions {
  std::size_t most = 0;
  std::chrono::milliseconds delay{};  // of a running match
};

/// Any thread may use it.
class Showings {
 public:
  Showings(DataFolder data, const Worlds& worlds, const ShowingOptions& options);

  /// Call it first, once.
  void start(const compute::Program& program);

  /// Is given a world, or else null and a farewell.
  using Answer = std::function<void(std::shared_ptr<HostedWorld>, const v1::ServerMessage&)>;
  /// Each spectator of a replay has one to themselves. Those of a match share one.
  void open(Showing showing, std::int64_t account, Answer answer);

  /// A player's word holds for one match, and is forgotten when the server stops.
  void allow_live_view(const HostedWorld& world, std::uint64_t player, bool is_allowed);
  bool allows_live_view(const HostedWorld& world, std::uint64_t player) const;
  /// Whether every person who is still in its match does.
  bool has_live_view(const HostedWorld& world) const;

 private:
  struct Open {
    std::shared_ptr<HostedWorld> world;
    std::int64_t account = 0;  // of a replay
    std::string match;         // otherwise
    std::uint32_t number = 0;
    bool is_live = false;
  };
  struct Consent {
    std::uint32_t number = 0;
    std::set<std::uint64_t> players;
  };

  std::shared_ptr<HostedWorld> open_replay(std::uint64_t id, std::int64_t account);
  std::shared_ptr<HostedWorld> open_match(const std::string& name, std::int64_t account);
  std::shared_ptr<HostedWorld> host(const std::string& name, Open open,
                                    const HostedWorld::Open& opener);
  void close_the_unwanted();

  const DataFolder data_;
  const Worlds& worlds_;
  const ShowingOptions options_;
  std::optional<compute::Program> program_;
  std::vector<Open> open_;

  mutable std::mutex mutex_;
  std::map<std::string, Consent> consents_;  // by world

  JobThread jobs_{std::chrono::milliseconds(500), [this] {
                    close_the_unwanted();
                    return !open_.empty();
                  }};
};

}  // namespace formicary
