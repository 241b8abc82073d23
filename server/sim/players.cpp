#include "sim/players.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/limits.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/checks.hpp"
#include "sim/match.hpp"

namespace formicary {
namespace {

void drop_news(Engine& engine, std::uint64_t colony_id) {
  auto& news = *engine.game.mutable_news();
  const auto found = std::find_if(news.begin(), news.end(), [&](const v1::SavedNews& item) {
    return item.colony_id() == colony_id;
  });
  if (found != news.end()) news.erase(found);
}

/// 0 if none has it.
int other_with_colour(const Engine& engine, int number, std::uint32_t colour) {
  for (int other = 1; other <= engine.world.colony_slots; other++) {
    const ColonyRecord& colony = engine.colonies.at(other);
    if (other != number && colony.is_active() && colony.colour == colour) return other;
  }
  return 0;
}

}  // namespace

void keep_plans(Engine& engine, const Landscape& landscape) {
  engine.game.clear_plans();
  const auto add = [&](int colony, double x, double y) -> v1::SavedPlan& {
    v1::SavedPlan& plan = *engine.game.add_plans();
    plan.set_colony(colony);
    plan.set_x(std::min(to_fixed(Unit::cells, x), engine.world.width * CELL - 1));
    plan.set_y(std::min(to_fixed(Unit::cells, y), engine.world.height * CELL - 1));
    return plan;
  };
  for (int index = 0; index < std::ssize(landscape.colonies); index++) {
    for (const NestPlan& nest : landscape.colonies[index].nests) add(index + 1, nest.x, nest.y);
  }
  if (!engine.is_match()) return;
  for (const PilePlan& pile : landscape.piles) {
    v1::SavedPlan& plan = add(0, pile.x, pile.y);
    plan.set_radius(to_fixed(Unit::cells, pile.radius));
    plan.set_energy(to_fixed(Unit::energy, pile.energy));
    plan.set_growth(to_fixed(Unit::energy_per_second, pile.regrowth));
    plan.set_dilution(WHOLE - to_fixed(Unit::ratio, pile.richness));
  }
}

std::vector<NestPlan> planned_nests(const Engine& engine, int colony) {
  std::vector<NestPlan> nests;
  for (const v1::SavedPlan& plan : engine.game.plans()) {
    if (std::cmp_equal(plan.colony(), colony))
      nests.push_back(
          {.x = from_fixed(Unit::cells, plan.x()), .y = from_fixed(Unit::cells, plan.y())});
  }
  return nests;
}

std::vector<PilePlan> planned_piles(const Engine& engine) {
  std::vector<PilePlan> piles;
  for (const v1::SavedPlan& plan : engine.game.plans()) {
    if (plan.colony() != 0) continue;
    piles.push_back({"", from_fixed(Unit::cells, plan.x()), from_fixed(Unit::cells, plan.y()),
                     from_fixed(Unit::cells, plan.radius()),
                     from_fixed(Unit::energy, plan.energy()),
                     from_fixed(Unit::energy_per_second, plan.growth()),
                     from_fixed(Unit::ratio, WHOLE - plan.dilution())});
  }
  return piles;
}

ColonyPlan unused_identity(const Engine& engine, int number) {
  std::vector<std::string> names;
  for (int other = 1; other <= engine.world.colony_slots; other++) {
    if (other != number) names.push_back(engine.colonies.at(other).name);
  }
  for (int trial = 0; trial < limits::colonies; trial++) {
    ColonyPlan plan = default_colony(number + trial, names);
    if (other_with_colour(engine, number, plan.colour) == 0) return plan;
  }
  return default_colony(number, names);
}

void give_to_player(Engine& engine, int number, const v1::Join& command) {
  ColonyRecord& colony = engine.colonies.at(number);
  colony.id = engine.commander;
  colony.name = command.name();
  colony.play.set_is_person(true);
  colony.play.clear_absence();
  // A computer gives up its name, and in a lobby its colour; anyone else keeps theirs.
  const int holder = command.has_colour() ? other_with_colour(engine, number, command.colour()) : 0;
  if (command.has_colour() &&
      (holder == 0 || (engine.is_match() && !engine.colonies.at(holder).play.is_person())))
    colony.colour = command.colour();
  for (int other = 1; other <= engine.world.colony_slots; other++) {
    ColonyRecord& rival = engine.colonies.at(other);
    const bool has_the_colour = other == holder && rival.colour == colony.colour;
    if (rival.play.is_person() || (rival.name != colony.name && !has_the_colour)) continue;
    const ColonyPlan plan = unused_identity(engine, other);
    rival.name = plan.name;
    if (has_the_colour) rival.colour = plan.colour;
  }
}

void note_attendance(Engine& engine, const v1::Attendance& command) {
  const int number = engine.colony_with(command.colony_id());
  ColonyRecord& colony = engine.colonies.at(number);
  if (!colony.play.is_person()) throw Refusal("that player has no colony");
  if (command.is_present() != colony.play.has_absence()) return;
  if (command.is_present()) {
    write_news(engine, number);
    colony.play.clear_absence();
    engine.add_event(v1::Event::KIND_GAME, colony.name + " is back", number);
    return;
  }
  drop_news(engine, colony.id);
  if (engine.game.phase() == v1::PHASE_LOBBY) {
    leave_seat(engine, number);
    return;
  }
  v1::SavedPlay::Absence& absence = *colony.play.mutable_absence();
  absence.set_since(engine.tick);
  absence.set_ants(engine.census.alive[ant_species][number]);
  absence.set_nests(engine.census.alive[GROUP_NESTS][number]);
  absence.set_gathered(value_of(engine.census.books[number][BOOK_GATHERED]));
  absence.set_stolen(value_of(engine.census.books[number][BOOK_STOLEN]));
  const bool needs_playing = colony.is_active() && engine.game.phase() != v1::PHASE_OVER;
  engine.add_event(
      v1::Event::KIND_GAME,
      colony.name + (needs_playing ? " has gone, and a computer takes over" : " has gone"), number);
}

void write_news(Engine& engine, int colony) {
  const ColonyRecord& record = engine.colonies.at(colony);
  const v1::SavedPlay::Absence& then = record.play.absence();
  const std::uint64_t end = record.is_finished ? record.play.finished_at() : engine.tick;
  if (end <= then.since()) return;
  const auto since = [&](int book, std::uint64_t before) {
    return (value_of(engine.census.books[colony][book]) - before) / to_fixed(Unit::energy, 1);
  };
  std::string text =
      fmt::format("In the {} after you left, your colony gathered {} energy and had {} stolen. ",
                  time_played(end - then.since(), ticks_per_second),
                  since(BOOK_GATHERED, then.gathered()), since(BOOK_STOLEN, then.stolen()));
  if (!record.is_finished) {
    text += fmt::format("Its ants went from {} to {}, and its nests from {} to {}.", then.ants(),
                        engine.census.alive[ant_species][colony], then.nests(),
                        engine.census.alive[GROUP_NESTS][colony]);
  } else if (engine.is_open() && end >= then.since() + engine.settings.fixed("frontier.abandon")) {
    text += "Then it was removed as abandoned.";
  } else {
    text += "Then it lost its last nest.";
  }
  drop_news(engine, record.id);
  if (engine.game.news_size() >= limits::players_with_news)
    engine.game.mutable_news()->DeleteSubrange(0, 1);
  v1::SavedNews& news = *engine.game.add_news();
  news.set_colony_id(record.id);
  news.set_text(text);
}

}  // namespace formicary
