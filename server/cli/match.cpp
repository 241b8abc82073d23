#include "lab/match.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "cli/hosted_match.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "scenario/map_world.hpp"

namespace formicary::cli {

void match_command(const MatchArguments& arguments) {
  const auto seats = static_cast<int>(arguments.players.size());
  std::vector<std::string> overrides = arguments.overrides;
  overrides.insert(overrides.end(), {fmt::format("match.seats={}", seats), "game.lockstep=true"});
  const Scenario scenario = load_scenario(arguments.scenario, overrides);
  if (!scenario.map.ground.empty()) spdlog::info("{}", map_summary(scenario));
  for (const std::string& player : arguments.players) {
    if (is_connected_player(player) || computer_named(player)) continue;
    throw InputError(fmt::format(R"({} is not "guest", "run:COMMAND" or a computer player{})",
                                 in_quotes(player), suggestion(player, computer_names())));
  }
  const bool needs_a_server = std::ranges::any_of(arguments.players, is_connected_player);
  const compute::Program program = open_device(arguments.device);
  spdlog::set_level(spdlog::level::warn);
  std::vector<PlayedMatch> matches;
  ProgressLine progress;
  for (int index = 0; index < arguments.matches; index++) {
    PlayedMatch& match =
        matches.emplace_back(scheduled_match(arguments.seed.value_or(scenario.seed), index, seats));
    if (needs_a_server) {
      host_match(program, scenario, arguments.players, arguments.listen, match);
    } else {
      const std::uint64_t length = scenario.settings.world().match_length.fixed;
      progress.update(index * length, arguments.matches * length,
                      [&] { return fmt::format("match {}", index + 1); });
      play_match(program, scenario, arguments.players, match);
    }
  }
  progress.wipe();
  fmt::print("{}", arguments.json ? matches_as_json(arguments.players, matches)
                                  : matches_as_text(arguments.players, matches));
}

}  // namespace formicary::cli
