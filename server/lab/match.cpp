#include "lab/match.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/text.hpp"
#include "common/units.hpp"

namespace formicary {
namespace {

namespace json = boost::json;

constexpr std::string_view run_prefix = "run:";

std::vector<int> wins_by_seat(const std::vector<Match>& matches) {
  std::vector<int> wins(matches.at(0).entrants.size());
  for (const Match& match : matches) {
    for (const Placing& placing : match.placings)
      wins.at(placing.seat - 1) += match.is_won_by(placing) ? 1 : 0;
  }
  return wins;
}

std::string as_text(const Placing& placing, const Entrant& entrant) {
  std::string text = fmt::format("{}. {} ({}) {}", placing.place, valid_text(entrant.name),
                                 placing.seat, placing.score);
  if (placing.missed_turns > 0) text += fmt::format(", missed {} turns", placing.missed_turns);
  return placing.forfeit.empty() ? text : text + ", forfeited";
}

}  // namespace

Entrant Entrant::parse(const std::string& argument) {
  Entrant entrant{argument, argument};
  if (const std::size_t sign = argument.find('='); sign < argument.find(run_prefix)) {
    entrant = {std::string(trimmed(argument.substr(0, sign))),
               std::string(trimmed(argument.substr(sign + 1)))};
    if (const auto fault = fault_in_name(entrant.name))
      throw InputError(in_quotes(argument) + ": " + *fault);
  }
  if (entrant.command() == "") throw InputError(in_quotes(argument) + " has no command after run:");
  if (entrant.is_a_computer() && !computer_named(entrant.player))
    throw InputError(fmt::format(R"({} is not "guest", "run:COMMAND" or a computer player{})",
                                 in_quotes(entrant.player),
                                 suggestion(entrant.player, computer_names())));
  return entrant;
}

std::optional<std::string> Entrant::command() const {
  if (!player.starts_with(run_prefix)) return std::nullopt;
  return std::string(trimmed(std::string_view(player).substr(run_prefix.size())));
}

Match scheduled_match(std::uint64_t first_seed, int number, const std::vector<int>& entrants) {
  Match match{.seed = first_seed + number, .entrants = entrants};
  std::ranges::rotate(match.entrants, match.entrants.begin() + number % std::ssize(entrants));
  return match;
}

json::object as_json(const Match& match, const std::vector<Entrant>& entrants) {
  json::array placings;
  for (const Placing& placing : match.placings) {
    placings.push_back(
        {{"place", placing.place},
         {"player", match.entrant_of(placing)},
         {"name", valid_text(entrants.at(match.entrant_of(placing)).name)},
         {"seat", placing.seat},
         {"score", placing.score},
         {"missed_turns", placing.missed_turns},
         {"forfeit", placing.forfeit.empty() ? json::value() : json::value(placing.forfeit)}});
  }
  return {{"seed", match.seed},
          {"ticks", match.ticks},
          {"met_at_tick", match.met_at ? json::value(*match.met_at) : json::value()},
          {"ending", match.ending},
          {"is_a_draw", match.is_a_draw},
          {"placings", placings}};
}

void read_result(const json::value& json, Match& match) {
  match.ticks = json.at("ticks").to_number<std::uint64_t>();
  if (const json::value& tick = json.at("met_at_tick"); !tick.is_null())
    match.met_at = tick.to_number<std::uint64_t>();
  match.ending = json.at("ending").as_string();
  match.is_a_draw = json.at("is_a_draw").as_bool();
  std::vector<bool> is_placed(match.entrants.size());
  for (const json::value& placing : json.at("placings").as_array()) {
    const json::value& forfeit = placing.at("forfeit");
    match.placings.push_back({placing.at("place").to_number<int>(),
                              placing.at("seat").to_number<int>(),
                              placing.at("score").to_number<std::uint64_t>(),
                              placing.at("missed_turns").to_number<std::uint32_t>(),
                              forfeit.is_null() ? "" : std::string(forfeit.as_string())});
    is_placed.at(match.placings.back().seat - 1) = true;
  }
  if (std::ranges::count(is_placed, true) != std::ssize(match.entrants) ||
      match.placings.size() != match.entrants.size())
    throw std::runtime_error("it has not one placing for each seat");
}

std::vector<Tally> tallies_of(std::size_t entrants, const std::vector<Match>& matches) {
  std::vector<Tally> tallies(entrants);
  for (const Match& match : matches) {
    for (const Placing& placing : match.placings) {
      Tally& tally = tallies.at(match.entrant_of(placing));
      tally.matches++;
      tally.wins += match.is_won_by(placing) ? 1 : 0;
      tally.draws += match.is_a_draw && placing.place == 1 ? 1 : 0;
      tally.forfeits += placing.forfeit.empty() ? 0 : 1;
      tally.missed_turns += placing.missed_turns;
      tally.points += placing.score;
    }
  }
  return tallies;
}

std::string series_as_text(const std::vector<Entrant>& entrants,
                           const std::vector<Match>& matches) {
  std::string text = fmt::format("{:>5}{:>8}{:>9}  {}\n", "match", "seed", "lasted",
                                 "places, with seat and score");
  for (int number = 1; const Match& match : matches) {
    std::vector<std::string> places;
    places.reserve(match.placings.size());
    for (const Placing& placing : match.placings)
      places.push_back(as_text(placing, entrants.at(match.entrant_of(placing))));
    text += fmt::format("{:>5}{:>8}{:>9}  {}\n", number++, match.seed,
                        time_played(match.ticks, ticks_per_second), joined(places, "   "));
  }
  text += fmt::format("\n{:>6}{:>12}  {}\n", "wins", "mean score", "player");
  for (std::size_t index = 0; const Tally& tally : tallies_of(entrants.size(), matches)) {
    text += fmt::format("{:>6}{:>12}  {}", tally.wins, tally.points / matches.size(),
                        valid_text(entrants[index++].name));
    if (tally.forfeits > 0 || tally.missed_turns > 0)
      text += fmt::format("  (forfeits: {}, missed turns: {})", tally.forfeits, tally.missed_turns);
    text += '\n';
  }
  return text + fmt::format("\nWins by seat: {}. Draws: {}.\n",
                            fmt::join(wins_by_seat(matches), ", "),
                            std::ranges::count(matches, true, &Match::is_a_draw));
}

std::string series_as_json(const std::vector<Entrant>& entrants,
                           const std::vector<Match>& matches) {
  json::array players;
  for (std::size_t index = 0; const Tally& tally : tallies_of(entrants.size(), matches)) {
    players.push_back({{"name", valid_text(entrants[index++].name)},
                       {"wins", tally.wins},
                       {"mean_score", tally.points / matches.size()},
                       {"forfeits", tally.forfeits},
                       {"missed_turns", tally.missed_turns}});
  }
  json::array list;
  for (const Match& match : matches) list.push_back(as_json(match, entrants));
  const std::vector<int> seat_wins = wins_by_seat(matches);
  return json_text(json::value{{"players", players},
                               {"seat_wins", json::array(seat_wins.begin(), seat_wins.end())},
                               {"draws", std::ranges::count(matches, true, &Match::is_a_draw)},
                               {"matches", list}}) +
         "\n";
}

}  // namespace formicary
