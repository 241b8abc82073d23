// `formicary match` and `formicary league`.
#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <boost/json/parse.hpp>
#include <numeric>

#include "cli/match_server.hpp"
#include "cli/progress_line.hpp"
#include "cli/scratch_folder.hpp"
#include "cli/subcommands.hpp"
#include "common/error.hpp"
#include "common/json_text.hpp"
#include "lab/league.hpp"
#include "lab/workers.hpp"
#include "scenario/map_world.hpp"

namespace formicary::cli {
namespace {

struct Contest {
  const MatchArguments& arguments;
  std::vector<Entrant> entrants;
  Scenario scenario;
  std::vector<Match> matches;
  std::optional<LeagueFolder> league;
};

Contest plan_contest(const MatchArguments& arguments, std::size_t seats) {
  std::vector<Entrant> entrants;
  std::ranges::transform(arguments.players, std::back_inserter(entrants), Entrant::parse);
  std::vector<std::string> overrides = arguments.overrides;
  overrides.insert(overrides.end(), {fmt::format("match.seats={}", seats), "game.lockstep=true"});
  // A program could think in a pause, past any limit.
  if (std::ranges::none_of(entrants, &Entrant::is_a_guest))
    overrides.insert(overrides.begin(), "match.pauses=0");
  Scenario scenario = load_scenario(arguments.scenario, overrides);
  scenario.seed = arguments.seed.value_or(scenario.seed);
  if (!scenario.map.ground.empty()) spdlog::info("{}", map_summary(scenario));
  return {arguments, std::move(entrants), std::move(scenario)};
}

/// In a worker. Its tasks are the numbers of matches, and its answers their results.
Workers::Work open_server(Contest& contest, const fs::path& folder, std::size_t job) {
  const MatchArguments& arguments = contest.arguments;
  Address listen = parse_address(arguments.listen);
  if (listen.port != 0) listen.port = static_cast<std::uint16_t>(listen.port + job);
  const compute::Program program = open_device(arguments.device);
  spdlog::set_level(spdlog::level::err);
  const std::chrono::seconds patience(
      std::lround(contest.scenario.settings.world().game_patience.number));
  const auto server =
      std::make_shared<MatchServer>(program, folder / std::to_string(job), listen, contest.entrants,
                                    RefereeOptions{arguments.timeout, arguments.timeout + patience,
                                                   arguments.watched_speed, arguments.is_watched});
  fmt::print(stderr, "To watch, open: {}\n", server->spectators_link());
  return [&contest, server](const std::string& task) {
    Match& match = contest.matches.at(std::stoul(task));
    server->play(contest.scenario, match, contest.league ? &*contest.league : nullptr);
    return json_text(as_json(match, contest.entrants));
  };
}

/// Those of the matches that have no result.
void play(Contest& contest) {
  std::vector<std::size_t> due;
  for (std::size_t index = 0; index < contest.matches.size(); index++) {
    if (contest.matches[index].placings.empty()) due.push_back(index);
  }
  const auto describe = [&](std::size_t index) {
    const std::string& name = contest.matches[due[index]].name;
    return "match " + (name.empty() ? std::to_string(due[index] + 1) : name);
  };
  const ScratchFolder scratch;
  const Workers workers(std::min(contest.arguments.jobs, due.size()),
                        contest.arguments.jobs > 1 || contest.arguments.device.name.empty(),
                        [&](std::size_t job) { return open_server(contest, scratch.path(), job); });
  ProgressLine progress("match", true);
  std::size_t played = contest.matches.size() - due.size();
  const auto take = [&](std::size_t index, const std::string& result) {
    Match& match = contest.matches[due[index]];
    read_result(boost::json::parse(result), match);
    if (contest.league) contest.league->keep_result(match);
    for (const Placing& placing : match.placings) {
      if (placing.forfeit.empty()) continue;
      progress.wipe();
      spdlog::warn(
          "{} forfeits {}: {}{}", in_quotes(contest.entrants[match.entrant_of(placing)].name),
          describe(index), placing.forfeit,
          contest.league ? "; see " + contest.league->log_path(match, placing.seat).string() : "");
    }
    progress.update(++played, contest.matches.size());
  };
  workers.run(
      due.size(), [&](std::size_t index) { return std::to_string(due[index]); }, describe, take);
  progress.wipe();
}

}  // namespace

void match_command(const MatchArguments& arguments) {
  Contest contest = plan_contest(arguments, arguments.players.size());
  std::vector<int> everyone(contest.entrants.size());
  std::iota(everyone.begin(), everyone.end(), 0);
  for (int number = 0; number < arguments.matches; number++)
    contest.matches.push_back(scheduled_match(contest.scenario.seed, number, everyone));
  play(contest);
  fmt::print("{}", arguments.json ? series_as_json(contest.entrants, contest.matches)
                                  : series_as_text(contest.entrants, contest.matches));
}

void league_command(const MatchArguments& arguments) {
  Contest contest = plan_contest(arguments, 2);
  contest.matches = round_robin(contest.entrants, contest.scenario.seed, arguments.matches);
  if (!arguments.out.empty()) {
    const LeagueFolder& folder =
        contest.league.emplace(arguments.out, contest.scenario, contest.entrants);
    int played = 0;
    for (Match& match : contest.matches) played += folder.recall(match) ? 1 : 0;
    if (played > 0) spdlog::info("{} matches are in {} already", played, arguments.out);
    for (std::size_t index = 0;
         const Tally& tally : tallies_of(contest.entrants.size(), contest.matches)) {
      const std::string& name = contest.entrants[index++].name;
      if (tally.forfeits > 0)
        spdlog::warn(
            "{} forfeited {} of them; to have a match played again, remove its file in results/",
            in_quotes(name), tally.forfeits);
    }
  }
  play(contest);
  const std::string text = league_as_text(contest.entrants, contest.matches);
  const std::string json = league_as_json(contest.entrants, contest.matches);
  fmt::print("{}", arguments.json ? json : text);
  if (!contest.league) return;
  contest.league->keep_report("standings.txt", text);
  contest.league->keep_report("standings.json", json);
  spdlog::info("to see a match again: formicary world replay {} --data {}", contest.matches[0].name,
               shell_word(arguments.out));
}

}  // namespace formicary::cli
