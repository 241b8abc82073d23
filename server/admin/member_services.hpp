// What a lasting server does for its members, beyond hosting its own worlds.
#pragma once

#include "admin/member_games.hpp"
#include "admin/showings.hpp"

namespace formicary {

struct MemberServices {
  /// The folder must have been locked for this server. `saving` must send results to `results`.
  MemberServices(const DataFolder& data, Worlds& worlds, const MemberGameOptions& game_options,
                 const ShowingOptions& showing_options, const HostingOptions& hosting,
                 const SavingOptions& saving, const ReadClock& now = Clock::now)
      : results(data, saving.budget_bytes),
        games(data, worlds, results, game_options, hosting, saving, now),
        showings(data, worlds, showing_options) {}

  /// Returns the program.
  compute::Program start(compute::Program program) {
    games.resume(program);
    showings.start(program);
    return program;
  }

  ResultArchive results;
  MemberGames games;
  Showings showings;
};

}  // namespace formicary
