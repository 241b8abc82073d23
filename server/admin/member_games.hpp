// The thread that starts the matches and sandboxes of members, and removes them when they are done.
#pragma once

#include <map>

#include "admin/result_archive.hpp"
#include "admin/worlds.hpp"
#include "common/limits.hpp"
#include "host/live_timeline.hpp"

namespace formicary {

struct MemberGameOptions {
  std::size_t matches = 0;  // on the server
  std::size_t matches_each = 0;
  std::size_t sandboxes = 0;           // on the server; a member has one at most
  std::vector<std::string> map_files;  // offered besides the built-in maps
};

/// Any thread may use it.
class MemberGames {
 public:
  /// Throws InputError if a map cannot hold a match.
  MemberGames(const DataFolder& data, Worlds& worlds, ResultArchive& archive,
              MemberGameOptions options, HostingOptions hosting, SavingOptions saving,
              ReadClock now = Clock::now);

  /// Hosts the games that the folder has. Call it first, once.
  void resume(const compute::Program& program);

  /// Adds what may be started.
  void describe(v1::Door& door) const;
  /// For a request at the door that starts a game.
  void start(std::int64_t account, PendingRequest pending);
  /// Deletes a game: of that account's or, with none, any.
  void close(std::string name, std::optional<std::int64_t> account, PendingRequest pending);
  void close_sandbox_of(std::int64_t account);

 private:
  struct Map {
    std::string source;
    v1::MapChoice choice;
  };
  struct Hosted {
    std::shared_ptr<HostedWorld> world;
    v1::Owner owner;
    Clock::time_point empty_since;
  };

  std::optional<std::string> fault_in_room(const v1::Owner& owner) const;
  Scenario scenario_for(const v1::NewGame& order) const;
  std::string create(v1::Owner owner, const v1::NewGame& order);
  void host(const std::string& name, const v1::Owner& owner);
  /// Unless it is `at_any_cost`, throws rather than lose a result.
  void remove(const std::string& name, bool at_any_cost);
  void tend(const std::string& name, Clock::duration empty_when_over);
  void tend_all(Clock::duration empty_when_over);

  const DataFolder folder_;
  Worlds& worlds_;
  ResultArchive& archive_;
  const MemberGameOptions options_;
  const HostingOptions hosting_;
  const SavingOptions saving_;
  const ReadClock now_;
  std::vector<Map> maps_;

  std::optional<compute::Program> program_;
  std::map<std::string, Hosted> games_;

  JobThread jobs_{std::chrono::milliseconds(500), [this] {
                    tend_all(limits::empty_when_over);
                    return !games_.empty();
                  }};
};

}  // namespace formicary
