#include "lab/match.hpp"

#include <fmt/format.h>

#include "common/error.hpp"
#include "common/json_text.hpp"
#include "common/results.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "game/wording.hpp"
#include "host/computer_seats.hpp"
#include "lab/run.hpp"

namespace formicary {
namespace {

namespace json = boost::json;

struct Tally {
  std::vector<int> wins;  // by player
  std::vector<int> seat_wins;
  std::vector<std::uint64_t> points;
  int draws = 0;
};

Tally tally_of(std::size_t players, const std::vector<PlayedMatch>& matches) {
  Tally tally{std::vector<int>(players), std::vector<int>(players),
              std::vector<std::uint64_t>(players)};
  for (const PlayedMatch& match : matches) {
    const bool is_drawn = is_a_draw(match.result);
    tally.draws += is_drawn ? 1 : 0;
    for (const v1::Placing& placing : match.result.placings()) {
      const int player = match.players.at(placing.colony() - 1);
      tally.points.at(player) += placing.score();
      if (placing.place() != 1 || is_drawn) continue;
      tally.wins.at(player)++;
      tally.seat_wins.at(placing.colony() - 1)++;
    }
  }
  return tally;
}

std::uint64_t ticks_of(const PlayedMatch& match) {
  return match.result.last_tick() - match.result.first_tick();
}

}  // namespace

PlayedMatch scheduled_match(std::uint64_t first_seed, int match, int players) {
  PlayedMatch fixture{first_seed + match};
  for (int seat = 0; seat < players; seat++) fixture.players.push_back((seat + match) % players);
  return fixture;
}

void play_a_tick(Game& game, ComputerSeats& computers) {
  const std::uint64_t played = game.tick() - game.roster().game.first_tick();
  if (played % game.settings().world().game_turn.fixed == 0 && computers.look(game)) {
    for (const Move& move : computers.play()) game.apply(move.command);
  }
  game.step();
}

void play_match(const compute::Program& program, Scenario scenario,
                const std::vector<std::string>& players, PlayedMatch& match) {
  scenario.seed = match.seed;
  Game game(program, scenario);
  v1::Command command;
  for (std::size_t seat = 0; seat < match.players.size(); seat++) {
    command.mutable_set_computer()->set_colony(static_cast<std::uint32_t>(seat) + 1);
    command.mutable_set_computer()->set_computer(players.at(match.players[seat]));
    if (const v1::Outcome outcome = game.apply(command); !outcome.reason().empty())
      throw InputError(outcome.reason());
  }
  command.mutable_ready();
  game.apply(command);
  ComputerSeats computers;
  while (game.phase() != v1::PHASE_OVER) {
    play_a_tick(game, computers);
    if (!match.met_at && game.tick() % ticks_per_second == 0 &&
        total_of(game.statistics(), "deaths_ant_war") > 0)
      match.met_at = game.tick();
  }
  match.result = game.roster().game.records().results(0);
}

std::string matches_as_text(const std::vector<std::string>& players,
                            const std::vector<PlayedMatch>& matches) {
  std::string text = fmt::format("{:>5}{:>8}{:>9}  {}\n", "match", "seed", "lasted",
                                 "places, with seat and score");
  for (std::size_t index = 0; index < matches.size(); index++) {
    const PlayedMatch& match = matches[index];
    std::vector<std::string> places;
    for (const v1::Placing& placing : match.result.placings()) {
      places.push_back(fmt::format("{}. {} ({}) {}", placing.place(),
                                   players.at(match.players.at(placing.colony() - 1)),
                                   placing.colony(), placing.score()));
    }
    text += fmt::format("{:>5}{:>8}{:>9}  {}\n", index + 1, match.seed,
                        time_played(ticks_of(match), ticks_per_second), joined(places, "   "));
  }
  const Tally tally = tally_of(players.size(), matches);
  text += fmt::format("\n{:>6}{:>12}  {}\n", "wins", "mean score", "player");
  for (std::size_t player = 0; player < players.size(); player++)
    text += fmt::format("{:>6}{:>12}  {}\n", tally.wins[player],
                        tally.points[player] / matches.size(), players[player]);
  return text + fmt::format("\nWins by seat: {}. Draws: {}.\n", fmt::join(tally.seat_wins, ", "),
                            tally.draws);
}

std::string matches_as_json(const std::vector<std::string>& players,
                            const std::vector<PlayedMatch>& matches) {
  const Tally tally = tally_of(players.size(), matches);
  json::array standings;
  for (std::size_t player = 0; player < players.size(); player++)
    standings.push_back({{"name", players[player]},
                         {"wins", tally.wins[player]},
                         {"mean_score", tally.points[player] / matches.size()}});
  json::array list;
  for (const PlayedMatch& match : matches) {
    json::array placings;
    for (const v1::Placing& placing : match.result.placings()) {
      placings.push_back({{"place", placing.place()},
                          {"player", match.players.at(placing.colony() - 1)},
                          {"seat", placing.colony()},
                          {"score", placing.score()}});
    }
    list.push_back({{"seed", match.seed},
                    {"ticks", ticks_of(match)},
                    {"met_at_tick", match.met_at ? json::value(*match.met_at) : json::value()},
                    {"ending", name_of(match.result.ending())},
                    {"placings", placings}});
  }
  return json_text(
             json::value{{"players", standings},
                         {"seat_wins", json::array(tally.seat_wins.begin(), tally.seat_wins.end())},
                         {"draws", tally.draws},
                         {"matches", list}}) +
         "\n";
}

}  // namespace formicary
