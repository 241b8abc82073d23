// Who plays a match that is run from the command line, what came of it, and a series as a report.
#pragma once

#include <boost/json/fwd.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace formicary {

struct Entrant {
  /// From `[NAME=]PLAYER`. Throws InputError.
  static Entrant parse(const std::string& argument);

  std::string name;    // the same as the player, unless it was given one
  std::string player;  // a computer, "guest" or "run:COMMAND"

  bool is_a_guest() const { return player == "guest"; }
  /// Of a program.
  std::optional<std::string> command() const;
  bool is_a_computer() const { return !is_a_guest() && !command(); }
};

struct Placing {
  int place = 0;
  int seat = 0;
  std::uint64_t score = 0;
  std::uint32_t missed_turns = 0;
  std::string forfeit;  // why; empty if it did not
};

struct Match {
  std::string name;  // in a league
  std::uint64_t seed = 0;
  std::vector<int> entrants;  // for each seat, an index into the list of them

  // Once it has been played.
  std::vector<Placing> placings;  // the best first
  std::uint64_t ticks = 0;
  std::string ending;
  bool is_a_draw = false;
  std::optional<std::uint64_t> met_at;  // ticks until the first ant fell in a fight

  int entrant_of(const Placing& placing) const { return entrants.at(placing.seat - 1); }
  bool is_won_by(const Placing& placing) const {
    return placing.place == 1 && !is_a_draw && placing.forfeit.empty();
  }
};

/// From one match to the next the seed goes up, and the entrants move round the seats.
Match scheduled_match(std::uint64_t first_seed, int number, const std::vector<int>& entrants);

boost::json::object as_json(const Match& match, const std::vector<Entrant>& entrants);
/// Takes from that what came of the match. Throws if it is not there.
void read_result(const boost::json::value& json, Match& match);

struct Tally {
  int matches = 0;
  int wins = 0;
  int draws = 0;
  int forfeits = 0;
  std::uint64_t missed_turns = 0;
  std::uint64_t points = 0;
};
/// For each entrant.
std::vector<Tally> tallies_of(std::size_t entrants, const std::vector<Match>& matches);

std::string series_as_text(const std::vector<Entrant>& entrants, const std::vector<Match>& matches);
std::string series_as_json(const std::vector<Entrant>& entrants, const std::vector<Match>& matches);

}  // namespace formicary
