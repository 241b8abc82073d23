#include "sim/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/results.hpp"
#include "scenario/arena.hpp"
#include "sim/checks.hpp"
#include "sim/ground.hpp"
#include "sim/players.hpp"
#include "sim/populate.hpp"
#include "sim/standings.hpp"

namespace formicary {
namespace {

std::span<ColonyRecord> seats_of(Engine& engine) {
  return std::span(engine.colonies).subspan(1, engine.world.colony_slots);
}

void need_lobby(const Engine& engine) {
  if (!engine.is_match()) throw Refusal("this world holds no matches");
  if (engine.game.phase() == v1::PHASE_OVER) throw Refusal("the match is over; ask for a rematch");
  if (engine.game.phase() != v1::PHASE_LOBBY)
    throw Refusal("the match has started; wait for the next");
}

/// Nobody is held to a match that has changed since they agreed to it.
void unready(Engine& engine) {
  for (ColonyRecord& seat : seats_of(engine)) seat.play.clear_is_ready();
}

void give_to_computer(Engine& engine, int number) {
  ColonyRecord& seat = engine.colonies.at(number);
  const ColonyPlan plan = unused_identity(engine, number);
  seat.name = plan.name;
  seat.colour = plan.colour;
  seat.id = hash_pair(hash_pair(engine.tick, ++engine.changes), number) | 1U;
  seat.play.clear_is_person();
  seat.play.clear_is_ready();
  seat.play.clear_absence();
}

int free_seat(Engine& engine, std::uint32_t wanted) {
  checked_range("the seat", wanted, 0, engine.world.colony_slots);
  int found = 0;
  for (int number = engine.world.colony_slots; number > 0; number--) {
    const v1::SavedPlay& play = engine.colonies.at(number).play;
    if (play.is_person() || (wanted != 0 && std::cmp_not_equal(wanted, number))) continue;
    // One that waits for a person comes before one that a computer has.
    if (found == 0 || play.computer().empty() || !engine.colonies.at(found).play.computer().empty())
      found = number;
  }
  if (found != 0) return found;
  throw Refusal(wanted == 0 ? "every seat is taken" : "that seat is taken");
}

/// The same ground, with each side starting where the next one did.
Landscape turned_round(Engine& engine) {
  const int seats = engine.world.colony_slots;
  const int teams = engine.settings.whole("match.teams");
  Landscape land{read_terrain(engine), std::vector<ColonyPlan>(seats), planned_piles(engine)};
  for (int seat = 0; seat < seats; seat++)
    land.colonies[seat].nests =
        planned_nests(engine, (seat + (teams == 0 ? 1 : seats / teams)) % seats + 1);
  return land;
}

}  // namespace

void open_lobby(Engine& engine, const Landscape& landscape) {
  const std::array<ColonyRecord, OWNERS> before = engine.colonies;
  engine.game.set_phase(v1::PHASE_LOBBY);
  engine.game.set_number(engine.game.number() + 1);
  engine.game.set_first_tick(engine.tick);
  keep_plans(engine, landscape);
  start_world(engine, landscape);
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    ColonyRecord& seat = engine.colonies.at(number);
    const ColonyRecord& old = before.at(number);
    seat.play.set_computer(old.name.empty() ? std::string(usual_computer) : old.play.computer());
    if (old.name.empty()) continue;
    std::tie(seat.name, seat.colour, seat.id) = std::tie(old.name, old.colour, old.id);
    seat.play.set_is_person(old.play.is_person());
  }
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    if (before.at(number).play.has_absence()) give_to_computer(engine, number);
  }
}

int take_seat(Engine& engine, const v1::Join& command) {
  const int own = engine.colony_with(engine.commander);
  const bool stays = own != 0 && (command.colony() == 0 || std::cmp_equal(command.colony(), own));
  if (stays && engine.game.phase() != v1::PHASE_LOBBY) return own;
  need_lobby(engine);
  const int number = stays ? own : free_seat(engine, command.colony());
  if (!stays) {
    if (own != 0) give_to_computer(engine, own);
    unready(engine);
    engine.add_event(v1::Event::KIND_GAME,
                     fmt::format("{} has taken seat {}", command.name(), number), number);
  }
  give_to_player(engine, number, command);
  return number;
}

void leave_seat(Engine& engine, int colony) {
  engine.add_event(v1::Event::KIND_GAME, engine.colonies.at(colony).name + " has left the lobby",
                   colony);
  give_to_computer(engine, colony);
  unready(engine);
}

void seat_computer(Engine& engine, const v1::SetComputer& command) {
  need_lobby(engine);
  if (engine.commander != 0 && engine.colony_with(engine.commander) == 0)
    throw Refusal("take a seat first");
  checked_range("the seat", command.colony(), 1, engine.world.colony_slots);
  engine.colonies.at(free_seat(engine, command.colony())).play.set_computer(command.computer());
  unready(engine);
}

void set_ready(Engine& engine, const v1::Ready& command) {
  need_lobby(engine);
  if (engine.commander == 0 && command.colony() == 0) {
    if (!command.cancel()) start_match(engine);
    return;
  }
  v1::SavedPlay& play = engine.colonies.at(checked_colony(engine, command.colony())).play;
  if (!play.is_person()) throw Refusal("no person has that seat");
  play.set_is_ready(!command.cancel());
  if (std::ranges::all_of(seats_of(engine), [](const ColonyRecord& seat) {
        return seat.play.is_person() ? seat.play.is_ready() : !seat.play.computer().empty();
      }))
    start_match(engine);
}

void start_match(Engine& engine) {
  for (ColonyRecord& seat : seats_of(engine)) {
    if (seat.play.computer().empty()) seat.play.set_computer(std::string(usual_computer));
  }
  engine.game.set_phase(v1::PHASE_PLAYING);
  engine.add_event(v1::Event::KIND_GAME, fmt::format("match {} has started", engine.game.number()));
}

void pause_match(Engine& engine, const v1::PauseMatch& command) {
  v1::SavedGame& game = engine.game;
  if (command.resume()) {
    if (game.phase() != v1::PHASE_PAUSED) throw Refusal("no player has paused it");
    if (engine.commander != 0 && engine.colonies.at(game.paused_by()).id != engine.commander)
      throw Refusal("only " + engine.colonies.at(game.paused_by()).name +
                    " can end this pause early");
    game.set_phase(v1::PHASE_PLAYING);
    game.clear_paused_by();
    engine.add_event(v1::Event::KIND_GAME, "the match goes on");
    return;
  }
  if (game.phase() != v1::PHASE_PLAYING) throw Refusal("no match is being played");
  const int colony = checked_colony(engine, command.colony());
  ColonyRecord& seat = engine.colonies.at(colony);
  if (std::cmp_greater_equal(seat.play.pauses_used(), engine.settings.whole("match.pauses")))
    throw Refusal(seat.name + " has no pauses left");
  seat.play.set_pauses_used(seat.play.pauses_used() + 1);
  game.set_phase(v1::PHASE_PAUSED);
  game.set_paused_by(colony);
  engine.add_event(v1::Event::KIND_GAME, seat.name + " has paused the match", colony);
}

void rematch(Engine& engine) {
  if (engine.game.phase() != v1::PHASE_OVER) {
    need_lobby(engine);
    return;
  }
  const Landscape land =
      engine.game.is_generated()
          ? generate_arena(engine.settings, hash_pair(terrain_seed(engine.settings, engine.seed),
                                                      engine.game.number()))
          : turned_round(engine);
  clear_world(engine);
  open_lobby(engine, land);
  engine.add_event(v1::Event::KIND_GAME,
                   fmt::format("the lobby is open for match {}", engine.game.number()));
}

void judge_match(Engine& engine) {
  if (engine.game.phase() != v1::PHASE_PLAYING && engine.game.phase() != v1::PHASE_PAUSED) return;
  std::set<int> sides;
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    const int team = team_of(engine, number);
    if (engine.colonies.at(number).is_active()) sides.insert(team == 0 ? number : team);
  }
  if (sides.size() > 1 &&
      engine.tick < engine.game.first_tick() + engine.settings.fixed("match.length"))
    return;
  count_food(engine);
  engine.game.set_phase(v1::PHASE_OVER);
  engine.game.clear_paused_by();
  const v1::GameResult& result =
      record_result(engine, sides.size() > 1 ? v1::GameResult::ENDING_TIME
                                             : v1::GameResult::ENDING_LAST_STANDING);
  engine.add_event(v1::Event::KIND_GAME,
                   fmt::format("match {} is over: {}", result.number(), verdict_of(result)));
}

}  // namespace formicary
