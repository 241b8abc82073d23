// Matches between built-in computer players, with no server, and the table of what came of them.
#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"

namespace formicary {

class ComputerSeats;

struct PlayedMatch {
  std::uint64_t seed = 0;
  std::vector<int> players;  // for each seat, an index into the list of players
  v1::GameResult result;
  std::optional<std::uint64_t> met_at;  // ticks until the first ant fell in a fight
};

/// From one match to the next the seed goes up, and the players move round the seats.
PlayedMatch scheduled_match(std::uint64_t first_seed, int match, int players);

/// Runs one tick, and first lets the computers move if it is their turn.
void play_a_tick(Game& game, ComputerSeats& computers);

/// Fills in the result. Throws InputError if a player is no kind of computer.
void play_match(const compute::Program& program, Scenario scenario,
                const std::vector<std::string>& players, PlayedMatch& match);

std::string matches_as_text(const std::vector<std::string>& players,
                            const std::vector<PlayedMatch>& matches);
std::string matches_as_json(const std::vector<std::string>& players,
                            const std::vector<PlayedMatch>& matches);

}  // namespace formicary
