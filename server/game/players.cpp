#include "game/players.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "game/frontier.hpp"
#include "game/lobby.hpp"
#include "game/stand_in.hpp"

namespace formicary::game {
namespace {

void drop_news(Roster& roster, std::uint64_t colony_id) {
  auto& news = *roster.game.mutable_news();
  const auto found = std::find_if(news.begin(), news.end(), [&](const v1::SavedNews& item) {
    return item.colony_id() == colony_id;
  });
  if (found != news.end()) news.erase(found);
}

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
  need_game(roster);
  if (actor == 0) throw Refusal("only a player can join; connect as one");
  if (const auto fault = fault_in_name(command.name())) throw InputError(*fault);
  checked_range("colour", command.colour(), 0, 0xffffff);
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

void note_attendance(const Action& action, const v1::Attendance& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int number = roster.colony_with(command.colony_id());
  ColonyRecord& colony = roster.colonies.at(number);
  if (!colony.play.is_person()) throw Refusal("that player has no colony");
  if (command.is_present() != colony.play.has_absence()) return;
  if (command.is_present()) {
    write_news(world, roster, number);
    give_back_orders(world, roster, number);
    colony.play.clear_absence();
    roster.add_event(v1::Event::KIND_GAME, colony.name + " is back", number);
    return;
  }
  drop_news(roster, colony.id);
  if (roster.game.phase() == v1::PHASE_LOBBY) {
    leave_seat(roster, number);
    return;
  }
  v1::SavedPlay::Absence& absence = *colony.play.mutable_absence();
  absence.set_since(roster.tick);
  absence.set_ants(world.census().alive[ant_species][number]);
  absence.set_nests(world.census().alive[GROUP_NESTS][number]);
  absence.set_gathered(value_of(world.census().colony_totals[number][COLONY_GATHERED]));
  absence.set_stolen(value_of(world.census().colony_totals[number][COLONY_STOLEN]));
  keep_orders(world, roster, number);
  const bool needs_playing = colony.is_active() && roster.game.phase() != v1::PHASE_OVER;
  roster.add_event(
      v1::Event::KIND_GAME,
      colony.name + (needs_playing ? " has gone, and a computer takes over" : " has gone"), number);
}

void write_news(const World& world, Roster& roster, int colony) {
  const ColonyRecord& record = roster.colonies.at(colony);
  const v1::SavedPlay::Absence& then = record.play.absence();
  const std::uint64_t end = record.is_finished ? record.play.finished_at() : roster.tick;
  if (end <= then.since()) return;
  const auto since = [&](int book, std::uint64_t before) {
    return (value_of(world.census().colony_totals[colony][book]) - before) /
           to_fixed(Unit::energy, 1);
  };
  std::string text =
      fmt::format("In the {} after you left, your colony gathered {} energy and had {} stolen. ",
                  time_played(end - then.since(), ticks_per_second),
                  since(COLONY_GATHERED, then.gathered()), since(COLONY_STOLEN, then.stolen()));
  if (!record.is_finished) {
    text += fmt::format("Its ants went from {} to {}, and its nests from {} to {}.", then.ants(),
                        world.census().alive[ant_species][colony], then.nests(),
                        world.census().alive[GROUP_NESTS][colony]);
  } else if (roster.is_open() && end >= then.since() + world.parameters().frontier_abandon.fixed) {
    text += "Then it was removed as abandoned.";
  } else {
    text += "Then it lost its last nest.";
  }
  drop_news(roster, record.id);
  if (roster.game.news_size() >= limits::players_with_news)
    roster.game.mutable_news()->DeleteSubrange(0, 1);
  v1::SavedNews& news = *roster.game.add_news();
  news.set_colony_id(record.id);
  news.set_text(text);
}

}  // namespace formicary::game
