// Sees one match through: seats its players, starts their programs, and calls forfeits.
#pragma once

#include <filesystem>

#include "host/hosted_world.hpp"
#include "lab/match.hpp"

namespace formicary::cli {

struct RefereeOptions {
  Clock::duration time_to_get_ready{};  // these two for a program
  Clock::duration longest_silence{};    // without ending a turn
  float watched_speed = 1;
  bool waits_for_a_spectator = false;
};

struct RefereedSeat {
  Entrant entrant;
  std::string link;  // these two unless it is a computer's
  std::uint64_t colony_id = 0;
  std::filesystem::path log;  // of a program; empty for standard error
};

/// The world is paused in its lobby. Fills in what came of the match, and throws if the world
/// fails.
void referee(HostedWorld& world, const std::vector<RefereedSeat>& seats,
             const RefereeOptions& options, Match& match);

}  // namespace formicary::cli
