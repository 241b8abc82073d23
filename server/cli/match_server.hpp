// A server for one match after another. The links of its players and spectators stay the same.
#pragma once

#include "cli/referee.hpp"
#include "lab/league_folder.hpp"
#include "net/server.hpp"

namespace formicary::cli {

class MatchServer {
 public:
  /// `folder` is a new one, for it alone.
  MatchServer(compute::Program program, const fs::path& folder, const Address& listen,
              std::vector<Entrant> entrants, const RefereeOptions& options);

  std::string spectators_link() const;

  /// Fills in what came of it. With a league, the logs and the replay go to its folder.
  void play(Scenario scenario, Match& match, const LeagueFolder* league);

 private:
  struct Login {
    std::int64_t account = 0;
    std::string token;
  };

  /// Under that name if an account can have it.
  static Login enrol(Accounts& accounts, const std::string& name);
  std::shared_ptr<HostedWorld> host(const Scenario& scenario, Match& match);
  std::vector<RefereedSeat> grant_seats(const WorldStatus& world, const Match& match);
  Address world_address() const;

  const compute::Program program_;
  const DataFolder data_;
  const std::vector<Entrant> entrants_;
  const RefereeOptions options_;
  Worlds worlds_;
  WorldAdmin world_admin_;
  Sessions sessions_;
  Server server_;
  Login spectators_;
  std::vector<Login> logins_;  // of the entrants
};

}  // namespace formicary::cli
