#include "lab/episode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "game/rights.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t learner_id = 0x6c6561726e6572;

Scenario scenario_of(const v1::Episode& plan) {
  std::vector<std::string> overrides(plan.settings().begin(), plan.settings().end());
  overrides.push_back(fmt::format("match.seats={}", plan.computers_size()));
  if (std::ranges::count(plan.computers(), "") != 1)
    throw InputError("a match needs one learner, and a name for each opponent");
  Scenario scenario = load_scenario(plan.scenario(), overrides);
  scenario.seed = plan.seed();
  return scenario;
}

View view_of(const Extent& extent, const v1::Episode& plan) {
  View view{.area = {0, 0, extent.width, extent.height}, .player_colony_id = learner_id};
  for (int layer = 0; layer < std::ssize(picture_layers()); layer++) {
    if (std::ranges::count(plan.layers(), picture_layers()[layer].name()) > 0)
      view.layers.push_back(layer);
  }
  return view;
}

void expect_applied(const v1::Outcome& outcome) {
  if (outcome.status() != v1::Outcome::STATUS_APPLIED) throw InputError(outcome.reason());
}

}  // namespace

Episode::Episode(const compute::Program& program, const v1::Episode& plan, v1::Turns::Turn& turn)
    : game_(program, scenario_of(plan)), stream_(game_.extent(), view_of(game_.extent(), plan)) {
  for (std::uint32_t seat = 1; const std::string& computer : plan.computers()) {
    v1::Command command;
    if (computer.empty()) {
      command.mutable_join()->set_colony(seat++);
      command.mutable_join()->set_name("Learner");
      expect_applied(obey(command));
      continue;
    }
    if (!computer_named(computer))
      throw InputError("there is no computer player " + in_quotes(computer) +
                       suggestion(computer, computer_names()));
    command.mutable_set_computer()->set_colony(seat++);
    command.mutable_set_computer()->set_computer(computer);
    expect_applied(game_.apply(command));
  }
  v1::Command start;
  start.mutable_ready();
  expect_applied(game_.apply(start));
  *turn.mutable_description() = describe_world("gym", game_);
  *turn.mutable_snapshot() = stream_.next(game_);
}

v1::Outcome Episode::obey(v1::Command command) {
  v1::Request request;
  *request.mutable_command() = command;
  if (const auto fault = fault_in_rights({v1::ROLE_PLAYER, 0, learner_id}, request, false)) {
    v1::Outcome outcome;
    outcome.set_status(v1::Outcome::STATUS_FORBIDDEN);
    outcome.set_reason(*fault);
    return outcome;
  }
  command.set_player_colony_id(learner_id);
  return game_.apply(command);
}

void Episode::play(const v1::Moves::Move& move, v1::Turns::Turn& turn) {
  if (game_.phase() == v1::PHASE_OVER) throw InputError("the match is over; call reset()");
  for (const v1::Command& command : move.commands()) *turn.add_outcomes() = obey(command);
  for (int tick = 0;
       tick < game_.settings().world().game_turn.fixed && game_.phase() != v1::PHASE_OVER; tick++)
    play_a_tick(game_, computers_);
  game_.take_events();
  *turn.mutable_snapshot() = stream_.next(game_);
}

}  // namespace formicary
