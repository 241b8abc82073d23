#include "game/lobby.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/computers.hpp"

namespace formicary::game {
namespace {

/// Nobody is held to a match that has changed since they agreed to it.
void unready(Roster& roster) {
  for (ColonyRecord& seat : roster.seats()) seat.play.clear_is_ready();
}

void give_to_computer(Roster& roster, int number) {
  ColonyRecord& seat = roster.colonies.at(number);
  const ColonyPlan plan = roster.unused_identity(number);
  seat.name = plan.name;
  seat.colour = plan.colour;
  seat.id = 0;
  seat.play.clear_is_person();
  seat.play.clear_is_ready();
  seat.play.clear_absence();
}

int free_seat(Roster& roster, std::uint32_t wanted) {
  checked_range("the seat", wanted, 0, roster.slots);
  int found = 0;
  for (int number = roster.slots; number > 0; number--) {
    const v1::SavedPlay& play = roster.colonies.at(number).play;
    if (play.is_person() || (wanted != 0 && std::cmp_not_equal(wanted, number))) continue;
    // One that waits for a person comes before one that a computer has.
    if (found == 0 || play.computer().empty() || !roster.colonies.at(found).play.computer().empty())
      found = number;
  }
  if (found != 0) return found;
  throw Refusal(wanted == 0 ? "every seat is taken" : "that seat is taken");
}

}  // namespace

void need_lobby(const Roster& roster) {
  if (!roster.is_match()) throw Refusal("this world holds no matches");
  if (roster.game.phase() == v1::PHASE_OVER) throw Refusal("the match is over; ask for a rematch");
  if (roster.game.phase() != v1::PHASE_LOBBY)
    throw Refusal("the match has started; wait for the next");
}

void need_play(const Roster& roster) {
  if (roster.game.phase() == v1::PHASE_LOBBY) throw Refusal("the match has not started");
  if (roster.game.phase() == v1::PHASE_OVER) throw Refusal("the match is over");
}

void keep_seats(Roster& roster, const std::array<ColonyRecord, OWNERS>& before) {
  for (int number = 1; number <= roster.slots; number++) {
    ColonyRecord& seat = roster.colonies.at(number);
    const ColonyRecord& old = before.at(number);
    seat.play.set_computer(old.name.empty() ? std::string(usual_computer) : old.play.computer());
    if (old.name.empty()) continue;
    std::tie(seat.name, seat.colour, seat.id) = std::tie(old.name, old.colour, old.id);
    seat.play.set_is_person(old.play.is_person());
  }
  for (int number = 1; number <= roster.slots; number++) {
    if (before.at(number).play.has_absence()) give_to_computer(roster, number);
  }
}

int take_seat(Roster& roster, std::uint64_t actor, const v1::Join& command) {
  const int own = roster.colony_with(actor);
  const bool stays = own != 0 && (command.colony() == 0 || std::cmp_equal(command.colony(), own));
  if (stays && roster.game.phase() != v1::PHASE_LOBBY) return own;
  need_lobby(roster);
  const int number = stays ? own : free_seat(roster, command.colony());
  if (!stays) {
    if (own != 0) give_to_computer(roster, own);
    unready(roster);
    roster.add_event(v1::Event::KIND_GAME,
                     fmt::format("{} has taken seat {}", command.name(), number), number);
  }
  roster.give_to_player(number, actor, command);
  return number;
}

void leave_seat(Roster& roster, int colony) {
  roster.add_event(v1::Event::KIND_GAME, roster.colonies.at(colony).name + " has left the lobby",
                   colony);
  give_to_computer(roster, colony);
  unready(roster);
}

void seat_computer(Roster& roster, std::uint64_t actor, const v1::SetComputer& command) {
  need_lobby(roster);
  if (actor != 0 && roster.colony_with(actor) == 0) throw Refusal("take a seat first");
  checked_range("the seat", command.colony(), 1, roster.slots);
  roster.colonies.at(free_seat(roster, command.colony())).play.set_computer(command.computer());
  unready(roster);
}

void set_ready(Roster& roster, std::uint64_t actor, const v1::Ready& command) {
  need_lobby(roster);
  if (actor == 0 && command.colony() == 0) {
    if (!command.cancel()) start_match(roster);
    return;
  }
  v1::SavedPlay& play = roster.colonies.at(roster.colony_for(actor, command.colony())).play;
  if (!play.is_person()) throw Refusal("no person has that seat");
  play.set_is_ready(!command.cancel());
  if (std::ranges::all_of(roster.seats(), [](const ColonyRecord& seat) {
        return seat.play.is_person() ? seat.play.is_ready() : !seat.play.computer().empty();
      }))
    start_match(roster);
}

void start_match(Roster& roster) {
  for (ColonyRecord& seat : roster.seats()) {
    if (seat.play.computer().empty()) seat.play.set_computer(std::string(usual_computer));
  }
  roster.game.set_phase(v1::PHASE_PLAYING);
  roster.add_event(v1::Event::KIND_GAME, fmt::format("match {} has started", roster.game.number()));
}

void pause_match(Roster& roster, std::uint64_t actor, const v1::PauseMatch& command, int pauses) {
  v1::SavedGame& game = roster.game;
  if (command.resume()) {
    if (game.phase() != v1::PHASE_PAUSED) throw Refusal("no player has paused it");
    if (actor != 0 && roster.colonies.at(game.paused_by()).id != actor)
      throw Refusal("only " + roster.colonies.at(game.paused_by()).name +
                    " can end this pause early");
    game.set_phase(v1::PHASE_PLAYING);
    game.clear_paused_by();
    roster.add_event(v1::Event::KIND_GAME, "the match goes on");
    return;
  }
  if (game.phase() != v1::PHASE_PLAYING) throw Refusal("no match is being played");
  const int colony = roster.colony_for(actor, command.colony());
  ColonyRecord& seat = roster.colonies.at(colony);
  if (std::cmp_greater_equal(seat.play.pauses_used(), pauses))
    throw Refusal(seat.name + " has no pauses left");
  seat.play.set_pauses_used(seat.play.pauses_used() + 1);
  game.set_phase(v1::PHASE_PAUSED);
  game.set_paused_by(colony);
  roster.add_event(v1::Event::KIND_GAME, seat.name + " has paused the match", colony);
}

}  // namespace formicary::game
