// Matches for `formicary match` in which programs play: each on a server of its own, in lockstep.
#pragma once

#include "lab/match.hpp"

namespace formicary::cli {

/// "guest", for whom a link is logged, or "run:COMMAND", which is started with the link.
bool is_connected_player(const std::string& player);

/// As `play_match`. Throws if a program fails, or leaves before the match is over.
void host_match(const compute::Program& program, Scenario scenario,
                const std::vector<std::string>& players, const std::string& listen,
                PlayedMatch& match);

}  // namespace formicary::cli
