// The arguments of `formicary match`, `league` and `gym`.
#include "cli/options.hpp"
#include "common/computers.hpp"
#include "common/limits.hpp"

namespace formicary::cli {
namespace {

constexpr int usual_league_matches = 10;

struct Arguments {
  MatchArguments match;
  MatchArguments league;
  GymArguments gym;
};

void add_contest(CLI::App& command, MatchArguments& arguments, const std::string& others,
                 int most_players, const std::string& matches_help) {
  command
      .add_option("players", arguments.players,
                  "Each may have NAME= before it: run:COMMAND, which is given a link; " + others +
                      "or one of " + joined(computer_names()))
      ->expected(2, most_players)
      ->required();
  command.add_option("--scenario", arguments.scenario, scenario_help())->capture_default_str();
  add_number(command, "--matches", arguments.matches, 1, limits::matches, matches_help)
      ->transform(decimal());
  add_seed(command, arguments.seed);
  add_overrides(command, arguments.overrides);
  add_period(command, "--timeout", arguments.timeout, "1m",
             "A program forfeits if it takes this long to get ready, or is this late with a turn");
  add_listen(command, arguments.listen, 0);
  command.add_flag("--watch", arguments.is_watched, "Start no match until a spectator is there");
  add_number(command, "--speed", arguments.watched_speed, limits::slowest_speed,
             limits::fastest_speed, "Times real time, while a spectator is there");
  command.add_flag("--json", arguments.json, "Print the results as JSON");
  add_device(command, arguments.device);
}

}  // namespace

std::shared_ptr<void> add_matches(CLI::App& app) {
  const auto all = std::make_shared<Arguments>();
  CLI::App& match = *app.add_subcommand(
      "match", "Play matches in lockstep with no window, and print the results");
  add_contest(match, all->match, "guest, for whom a link is printed; ", limits::seats,
              "For each, the seed goes up and the players move round the seats");
  match.callback([&arguments = all->match] { match_command(arguments); });

  CLI::App& league =
      *app.add_subcommand("league", "Have every player meet every other, and print the standings");
  all->league.matches = usual_league_matches;
  add_contest(league, all->league, "", limits::league_players, "For each pair");
  add_jobs(league, all->league.jobs, "Matches at once");
  league
      .add_option("--out", all->league.out,
                  "Keep results, logs and replays there, and carry on from those that it has")
      ->type_name("DIR");
  league.callback([&arguments = all->league] { league_command(arguments); });

  CLI::App& gym =
      *app.add_subcommand("gym", "Run the worlds of Python's formicary.gym, which starts this");
  add_jobs(gym, all->gym.jobs, "Worlds at once");
  add_device(gym, all->gym.device);
  gym.callback([&arguments = all->gym] { gym_command(arguments); });
  return all;
}

}  // namespace formicary::cli
