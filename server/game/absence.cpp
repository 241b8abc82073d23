#include "game/absence.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "game/lobby.hpp"
#include "game/shelter.hpp"
#include "game/stand_in.hpp"
#include "game/timeline.hpp"

namespace formicary::game {
namespace {

void drop_news(Roster& roster, std::uint64_t colony_id) {
  auto& news = *roster.game.mutable_news();
  const auto found = std::find_if(news.begin(), news.end(), [&](const v1::SavedNews& item) {
    return item.colony_id() == colony_id;
  });
  if (found != news.end()) news.erase(found);
}

std::string words_on_shelter(const World& world, const v1::SavedPlay& play) {
  const WorldParameters& rules = world.parameters();
  if (play.shelter_used() == 0 || rules.frontier_renewal.fixed == 0) return "";
  return fmt::format(" It has {} of shelter left; {} of play would earn back a whole one.",
                     time_in_words(shelter_left(rules, play), ticks_per_second),
                     time_in_words(rules.frontier_renewal.fixed, ticks_per_second));
}

}  // namespace

void note_attendance(const Action& action, const v1::Attendance& command) {
  const auto& [world, roster, actor, outcome] = action;
  const int number = roster.colony_with(command.colony_id());
  ColonyRecord& colony = roster.colonies.at(number);
  if (!colony.play.is_person()) throw Refusal("that player has no colony");
  if (command.is_present() != colony.play.has_absence()) return;
  if (command.is_present()) {
    settle_shelter_on_return(world, roster, number);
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
  settle_shelter_on_leaving(world, roster, number);
  v1::SavedPlay::Absence& absence = *colony.play.mutable_absence();
  absence.set_since(roster.tick);
  absence.set_ants(world.census().alive[ant_species][number]);
  absence.set_nests(world.census().alive[GROUP_NESTS][number]);
  absence.set_gathered(value_of(world.census().colony_totals[number][COLONY_GATHERED]));
  absence.set_stolen(value_of(world.census().colony_totals[number][COLONY_STOLEN]));
  note_ants(*absence.mutable_timeline(), roster.tick, absence.ants());
  keep_orders(world, roster, number);
  const bool needs_playing = colony.is_active() && roster.game.phase() != v1::PHASE_OVER;
  roster.add_event(
      v1::Event::KIND_GAME,
      colony.name + (needs_playing ? " has gone, and a computer takes over" : " has gone"), number);
}

void follow_absences(const World& world, Roster& roster) {
  for (int number = 1; number <= roster.slots; number++) {
    ColonyRecord& colony = roster.colonies.at(number);
    if (colony.is_active() && colony.play.has_absence())
      note_ants(*colony.play.mutable_absence()->mutable_timeline(), roster.tick,
                world.census().alive[ant_species][number]);
  }
}

void dismiss_news(const Action& action, const v1::DismissNews& /*command*/) {
  if (action.actor == 0) throw Refusal("only a player has news; connect as one");
  drop_news(action.roster, action.actor);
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
                  time_in_words(end - then.since(), ticks_per_second),
                  since(COLONY_GATHERED, then.gathered()), since(COLONY_STOLEN, then.stolen()));
  if (!record.is_finished) {
    text += fmt::format("Its ants went from {} to {}, and its nests from {} to {}.", then.ants(),
                        world.census().alive[ant_species][colony], then.nests(),
                        world.census().alive[GROUP_NESTS][colony]);
    text += words_on_shelter(world, record.play);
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
  *news.mutable_timeline() = then.timeline();
}

}  // namespace formicary::game
