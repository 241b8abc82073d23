#include "game/game.hpp"

#include <utility>

#include "common/error.hpp"
#include "common/units.hpp"
#include "game/absence.hpp"
#include "game/breeding.hpp"
#include "game/calendar.hpp"
#include "game/colonies.hpp"
#include "game/commands.hpp"
#include "game/events.hpp"
#include "game/frontier.hpp"
#include "game/holdings.hpp"
#include "game/lineage.hpp"
#include "game/lobby.hpp"
#include "game/match.hpp"
#include "game/prizes.hpp"
#include "game/routes.hpp"
#include "game/saved_game.hpp"
#include "game/standings.hpp"
#include "game/timed_changes.hpp"
#include "game/weather.hpp"
#include "game/windfalls.hpp"

namespace formicary::game {

Game::Game(const compute::Program& program, const Scenario& scenario,
           const compute::QueueOptions& options)
    : world_(program, blueprint_of(scenario), scenario.name, options),
      roster_{world_.layout().colony_slots} {
  if (world_.parameters().match_seats.fixed != 0) {
    roster_.game.set_is_generated(scenario.is_generated_arena());
    lay_out_match(world_, roster_, lay_out(scenario));
  } else if (world_.parameters().frontier_open.fixed != 0) {
    open_frontier(world_, roster_, lay_out(scenario));
  } else {
    start_world(world_, roster_, lay_out(scenario));
  }
  write_sides(world_, roster_);
  write_sky(world_, roster_);
}

Game::Game(const compute::Program& program, const State& state,
           const compute::QueueOptions& options)
    : world_(program, state.world, options),
      roster_{world_.layout().colony_slots, tick(), state.roster.colonies, state.roster.game} {
  write_sides(world_, roster_);
  write_sky(world_, roster_);
  pass_over_old_news(world_, roster_);
}

v1::Outcome Game::apply(const v1::Command& command) {
  v1::Outcome outcome = carry_out(command);
  review();
  return outcome;
}

v1::Outcome Game::carry_out(const v1::Command& command) {
  v1::Outcome outcome;
  outcome.set_tick(tick());
  const Action action{world_, roster_, command.player_colony_id(), outcome};
  try {
    const CommandRow row = row_of(command);
    if (row.needs_play && action.actor != 0) need_play(roster_);
    row.apply(action);
    outcome.set_status(v1::Outcome::STATUS_APPLIED);
  } catch (const InputError& error) {
    outcome.set_status(v1::Outcome::STATUS_INVALID);
    outcome.set_reason(error.what());
  } catch (const Refusal& refusal) {
    outcome.set_status(v1::Outcome::STATUS_REFUSED);
    outcome.set_reason(refusal.what());
  }
  return outcome;
}

void Game::step() {
  constexpr std::uint64_t immigration_ticks = std::uint64_t{10} * ticks_per_second;
  if (roster_.game.phase() == v1::PHASE_LOBBY) start_match(roster_);
  apply_timed_changes();
  const DueRoutes routes = routes_due_at(tick() + 1, world_, roster_);
  const std::vector<Bill> bills = world_.step(routes.paintings);
  roster_.tick = tick();
  review_census(world_, roster_);
  note_payments(roster_, routes, bills);
  if (tick() % ticks_per_second == 0) pass_a_second();
  tend_prizes(world_, roster_);
  tend_windfalls(world_, roster_);
  if (tick() % immigration_ticks == 0 && world_.parameters().world_immigration.fixed != 0)
    admit_immigrants(world_, roster_);
  review();
}

void Game::pass_a_second() {
  constexpr std::uint64_t lineage_ticks = std::uint64_t{5} * ticks_per_second;
  count_food(world_, roster_);
  count_ground(world_, roster_);
  follow_absences(world_, roster_);
  if (roster_.is_sandbox()) count_losses(world_, roster_);
  if (roster_.is_open()) tend_frontier(world_, roster_);
  announce_season(world_, roster_);
  tend_weather(world_, roster_);
  if (tick() % lineage_ticks == ticks_per_second && world_.parameters().evolution_genes.fixed != 0)
    update_lineage(world_, roster_);
}

void Game::apply_timed_changes() {
  for (const v1::TimedCommand& event : settings().events()) {
    const std::optional<v1::Command> command =
        command_due(event, tick() - first_tick(), settings());
    if (!command) continue;
    if (const v1::Outcome outcome = carry_out(*command);
        outcome.status() != v1::Outcome::STATUS_APPLIED)
      roster_.add_event(v1::Event::KIND_EVENT_FAILED, "a timed change failed: " + outcome.reason());
  }
  write_sky(world_, roster_);
}

void Game::review() {
  if (roster_.is_match()) give_ids_to_computers(world_, roster_);
  review_census(world_, roster_);
  judge_match(world_, roster_);
  write_sides(world_, roster_);
  write_sky(world_, roster_);
}

std::vector<v1::Event> Game::take_events() { return std::exchange(roster_.events, {}); }

Audit Game::audit() const {
  const Audit audit = world_.audit();
  return {hash_pair(audit.hash, hash_of(roster_)), audit.energy_error};
}

}  // namespace formicary::game
