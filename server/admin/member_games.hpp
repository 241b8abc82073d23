// The thread that starts the matches and sandboxes of members, and removes them when they are done.
#pragma once

#include <map>

#include "admin/result_archive.hpp"
#include "admin/worlds.hpp"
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

  void check_room(const v1::Owner& owner) const;
  Scenario scenario_for(const v1::NewGame& order) const;
  std::string create(v1::Owner owner, const v1::NewGame& order);
  void host(const std::string& name, const v1::Owner& owner);
  void remove(const std::string& name);
  void tend(const std::string& name);
  void tend_all();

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

  JobThread jobs_{std::chrono::milliseconds(500), [this] { tend_all(); }};
};

}  // namespace formicary
