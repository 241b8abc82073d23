#include "game/players.hpp"

#include <algorithm>
#include <utility>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "game/frontier.hpp"
#include "game/lobby.hpp"

namespace formicary::game {
namespace {

void need_game(const Roster& roster) {
  if (roster.is_sandbox())
    throw Refusal("this world is a sandbox, and that is for a match or an open world");
}

}  // namespace

void keep_plans(const World& world, Roster& roster, const Landscape& landscape) {
  roster.game.clear_plans();
  const auto add = [&](int colony, double x, double y) -> v1::SavedPlan& {
    v1::SavedPlan& plan = *roster.game.add_plans();
    plan.set_colony(colony);
    const Place place = place_at(world.extent(), x, y);
    plan.set_x(place.x);
    plan.set_y(place.y);
    return plan;
  };
  for (int index = 0; index < std::ssize(landscape.colonies); index++) {
    for (const NestPlan& nest : landscape.colonies[index].nests) add(index + 1, nest.x, nest.y);
  }
  if (!roster.is_match()) return;
  for (const PilePlan& pile : landscape.piles) {
    v1::SavedPlan& plan = add(0, pile.x, pile.y);
    plan.set_radius(to_fixed(Unit::cells, pile.radius));
    plan.set_energy(to_fixed(Unit::energy, pile.energy));
    plan.set_growth(to_fixed(Unit::energy_per_second, pile.regrowth));
    plan.set_dilution(WHOLE - to_fixed(Unit::ratio, pile.richness));
  }
}

std::vector<NestPlan> planned_nests(const Roster& roster, int colony) {
  std::vector<NestPlan> nests;
  for (const v1::SavedPlan& plan : roster.game.plans()) {
    if (std::cmp_equal(plan.colony(), colony))
      nests.push_back(
          {.x = from_fixed(Unit::cells, plan.x()), .y = from_fixed(Unit::cells, plan.y())});
  }
  return nests;
}

std::vector<PilePlan> planned_piles(const Roster& roster) {
  std::vector<PilePlan> piles;
  for (const v1::SavedPlan& plan : roster.game.plans()) {
    if (plan.colony() != 0) continue;
    piles.push_back({"", from_fixed(Unit::cells, plan.x()), from_fixed(Unit::cells, plan.y()),
                     from_fixed(Unit::cells, plan.radius()),
                     from_fixed(Unit::energy, plan.energy()),
                     from_fixed(Unit::energy_per_second, plan.growth()),
                     from_fixed(Unit::ratio, WHOLE - plan.dilution())});
  }
  return piles;
}

const v1::SavedPlan& start_of(const Roster& roster, int colony) {
  return *std::ranges::find(roster.game.plans(), static_cast<std::uint32_t>(colony),
                            &v1::SavedPlan::colony);
}

void join(const Action& action, const v1::Join& command) {
  const auto& [world, roster, actor, outcome] = action;
  if (actor == 0) throw Refusal("only a player can join; connect as one");
  if (const auto fault = fault_in_name(command.name())) throw InputError(*fault);
  checked_range("colour", command.colour(), 0, 0xffffff);
  if (roster.is_sandbox()) {
    outcome.set_colony(roster.colony_for(actor, 0));
    roster.name_after_player(static_cast<int>(outcome.colony()), command);
    return;
  }
  outcome.set_colony(roster.is_open() ? settle_player(world, roster, actor, command)
                                      : take_seat(roster, actor, command));
}

void set_computer(const Action& action, const v1::SetComputer& command) {
  const auto& [world, roster, actor, outcome] = action;
  need_game(roster);
  const bool waits_for_a_person = roster.is_match() && command.computer().empty();
  if (!waits_for_a_person && !computer_named(command.computer())) {
    throw InputError("there is no computer player " + in_quotes(command.computer()) +
                     suggestion(command.computer(), computer_names()));
  }
  if (roster.is_open()) {
    outcome.set_colony(settle_computer(world, roster, actor, command));
  } else {
    seat_computer(roster, actor, command);
    outcome.set_colony(command.colony());
  }
}

void surrender(const Action& action, const v1::Surrender& command) {
  const auto& [world, roster, actor, outcome] = action;
  need_game(roster);
  if (roster.game.phase() == v1::PHASE_OVER) throw Refusal("the match is over");
  const int colony = roster.colony_for(actor, command.colony());
  if (roster.game.phase() == v1::PHASE_LOBBY) {
    leave_seat(roster, colony);
    return;
  }
  roster.add_event(v1::Event::KIND_GAME, roster.colonies.at(colony).name + " has surrendered",
                   colony);
  world.disband(colony);
}

void ready(const Action& action, const v1::Ready& command) {
  set_ready(action.roster, action.actor, command);
}

void pause(const Action& action, const v1::PauseMatch& command) {
  pause_match(action.roster, action.actor, command, action.world.parameters().match_pauses.fixed);
}

}  // namespace formicary::game
