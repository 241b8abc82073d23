// Where every creature is, as rows of CSV.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"

namespace formicary {

constexpr const char* tracks_header = "tick,id,species,caste,colony,x,y,heading,laden\n";

/// For the creatures of one species, by id.
std::string track_rows(const Game& game, int species, const std::vector<CreatureRow>& creatures);

}  // namespace formicary
