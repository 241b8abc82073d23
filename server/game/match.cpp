#include "game/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/results.hpp"
#include "game/colonies.hpp"
#include "game/events.hpp"
#include "game/lobby.hpp"
#include "game/players.hpp"
#include "game/prizes.hpp"
#include "game/standings.hpp"
#include "scenario/arena.hpp"

namespace formicary::game {
namespace {

/// The same ground, with each side starting where the next one did.
Landscape turned_round(const World& world, const Roster& roster) {
  const int seats = roster.slots;
  const int teams = world.parameters().match_teams.fixed;
  Landscape land{world.terrain(), std::vector<ColonyPlan>(seats), planned_piles(roster)};
  for (int seat = 0; seat < seats; seat++)
    land.colonies[seat].nests =
        planned_nests(roster, (seat + (teams == 0 ? 1 : seats / teams)) % seats + 1);
  return land;
}

void finish(const World& world, Roster& roster, v1::GameResult::Ending ending) {
  count_food(world, roster);
  roster.game.set_phase(v1::PHASE_OVER);
  roster.game.clear_paused_by();
  const v1::GameResult& result = record_result(world, roster, ending);
  roster.add_event(v1::Event::KIND_GAME,
                   fmt::format("match {} is over: {}", result.number(), verdict_of(result)));
}

}  // namespace

void lay_out_match(World& world, Roster& roster, const Landscape& landscape) {
  const std::array<ColonyRecord, OWNERS> before = roster.colonies;
  roster.game.set_phase(v1::PHASE_LOBBY);
  roster.game.set_number(roster.game.number() + 1);
  roster.game.set_first_tick(roster.tick);
  roster.game.clear_news();
  roster.game.clear_weather();
  roster.game.clear_lineage();
  keep_plans(world, roster, landscape);
  start_world(world, roster, landscape);
  start_prizes(world, roster, landscape);
  keep_seats(roster, before);
}

void end_match(const Action& action, const v1::EndMatch& /*command*/) {
  const auto& [world, roster, actor, outcome] = action;
  if (!roster.is_match()) throw Refusal("this world holds no matches");
  need_play(roster);
  if (actor != 0 && roster.colony_with(actor) == 0) throw Refusal("you have no seat in this match");
  if (std::ranges::any_of(roster.seats(), [](const ColonyRecord& seat) {
        return seat.play.is_person() && seat.is_active();
      }))
    throw Refusal("a person is still playing");
  finish(world, roster, v1::GameResult::ENDING_EARLY);
}

void rematch(const Action& action, const v1::Rematch& /*command*/) {
  const auto& [world, roster, actor, outcome] = action;
  if (roster.game.phase() != v1::PHASE_OVER) {
    need_lobby(roster);
    return;
  }
  const Landscape land =
      roster.game.is_generated()
          ? generate_arena(world.settings(), hash_pair(terrain_seed(world.settings(), world.seed()),
                                                       roster.game.number()))
          : turned_round(world, roster);
  world.clear();
  pass_over_old_news(world, roster);
  lay_out_match(world, roster, land);
  roster.add_event(v1::Event::KIND_GAME,
                   fmt::format("the lobby is open for match {}", roster.game.number()));
}

void judge_match(const World& world, Roster& roster) {
  if (roster.game.phase() != v1::PHASE_PLAYING && roster.game.phase() != v1::PHASE_PAUSED) return;
  std::set<int> sides;
  for (int number = 1; number <= roster.slots; number++) {
    const int team = team_of(world, roster, number);
    if (roster.colonies.at(number).is_active()) sides.insert(team == 0 ? number : team);
  }
  if (sides.size() > 1 &&
      roster.tick < roster.game.first_tick() + world.parameters().match_length.fixed)
    return;
  finish(world, roster,
         sides.size() > 1 ? v1::GameResult::ENDING_TIME : v1::GameResult::ENDING_LAST_STANDING);
}

}  // namespace formicary::game
