// A round robin: its matches, and its standings as a report.
#pragma once

#include "lab/match.hpp"

namespace formicary {

/// So many for each pair, all on the same seeds. A match's name, seed and seats do not depend on
/// the other entrants or their order. Throws InputError if they cannot make a league.
std::vector<Match> round_robin(const std::vector<Entrant>& entrants, std::uint64_t first_seed,
                               int matches);

/// A name as part of a file's: itself, if that is safe.
std::string file_word(const std::string& name);

std::string league_as_text(const std::vector<Entrant>& entrants, const std::vector<Match>& matches);
std::string league_as_json(const std::vector<Entrant>& entrants, const std::vector<Match>& matches);

}  // namespace formicary
