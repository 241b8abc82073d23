#include "sim/game.hpp"

#include <algorithm>

#include "common/computers.hpp"
#include "common/error.hpp"
#include "common/text.hpp"
#include "common/units.hpp"
#include "sim/checks.hpp"
#include "sim/frontier.hpp"
#include "sim/match.hpp"
#include "sim/players.hpp"
#include "sim/populate.hpp"
#include "sim/standings.hpp"

namespace formicary {
namespace {

void need_game(const Engine& engine) {
  if (engine.game.phase() == v1::PHASE_UNSPECIFIED)
    throw Refusal("this world is a sandbox, and that is for a match or an open world");
}

int join(Engine& engine, const v1::Join& command) {
  need_game(engine);
  if (engine.commander == 0) throw Refusal("only a player can join; connect as one");
  if (const auto fault = fault_in_name(command.name())) throw InputError(*fault);
  checked_range("colour", command.colour(), 0, 0xffffff);
  return engine.is_open() ? settle_player(engine, command) : take_seat(engine, command);
}

int set_computer(Engine& engine, const v1::SetComputer& command) {
  need_game(engine);
  const bool waits_for_a_person = engine.is_match() && command.computer().empty();
  if (!waits_for_a_person && std::ranges::count(computers, command.computer()) == 0) {
    throw InputError("there is no computer player " + in_quotes(command.computer()) +
                     suggestion(command.computer(), {computers.begin(), computers.end()}));
  }
  if (engine.is_open()) return settle_computer(engine, command);
  seat_computer(engine, command);
  return static_cast<int>(command.colony());
}

void surrender(Engine& engine, const v1::Surrender& command) {
  need_game(engine);
  if (engine.game.phase() == v1::PHASE_OVER) throw Refusal("the match is over");
  const int colony = checked_colony(engine, command.colony());
  if (engine.game.phase() == v1::PHASE_LOBBY) {
    leave_seat(engine, colony);
    return;
  }
  engine.add_event(v1::Event::KIND_GAME, engine.colonies.at(colony).name + " has surrendered",
                   colony);
  disband(engine, colony);
}

void set_point(v1::Point& point, const v1::SavedPlan& plan) {
  point.set_x(static_cast<float>(from_fixed(Unit::cells, plan.x())));
  point.set_y(static_cast<float>(from_fixed(Unit::cells, plan.y())));
}

}  // namespace

void open_game(Engine& engine, const Scenario& scenario) {
  if (engine.settings.whole("match.seats") != 0) {
    engine.game.set_is_generated(scenario.is_generated_arena());
    open_lobby(engine, lay_out(scenario));
  } else if (engine.settings.whole("frontier.open") != 0) {
    open_frontier(engine, lay_out(scenario));
  } else {
    start_world(engine, lay_out(scenario));
  }
  write_sides(engine);
}

bool apply_to_game(Engine& engine, const v1::Command& command, v1::Outcome& outcome) {
  if (command.has_join()) {
    outcome.set_colony(join(engine, command.join()));
  } else if (command.has_set_computer()) {
    outcome.set_colony(set_computer(engine, command.set_computer()));
  } else if (command.has_ready()) {
    set_ready(engine, command.ready());
  } else if (command.has_surrender()) {
    surrender(engine, command.surrender());
  } else if (command.has_pause_match()) {
    pause_match(engine, command.pause_match());
  } else if (command.has_rematch()) {
    rematch(engine);
  } else if (command.has_attendance()) {
    note_attendance(engine, command.attendance());
  } else {
    return false;
  }
  return true;
}

void tend_game(Engine& engine) {
  if (engine.tick % ticks_per_second != 0) return;
  count_food(engine);
  if (engine.is_open()) tend_frontier(engine);
}

void write_sides(Engine& engine) {
  bool has_changed = false;
  const auto set = [&](int& field, int value) {
    has_changed |= std::exchange(field, value) != value;
  };
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    const v1::SavedPlay& play = engine.colonies.at(number).play;
    const bool is_sheltered = sheltered_until(engine, number) != 0;
    Colony& rules = engine.world.colonies[number];
    set(rules.side,
        is_sheltered || play.protected_until() != 0 ? SIDE_TRUCE : team_of(engine, number));
    set(rules.is_sheltered, is_sheltered ? 1 : 0);
    set(rules.is_recalled, engine.tick < play.recalled_until() ? 1 : 0);
  }
  for (const v1::SavedPlan& plan : engine.game.plans()) {
    if (!engine.is_open()) break;
    set(engine.world.colonies[plan.colony()].homestead, packed_site(plan.x(), plan.y()));
  }
  if (has_changed) engine.write_rules();
}

v1::Game describe_game(const Engine& engine) {
  const v1::SavedGame& saved = engine.game;
  v1::Game game;
  game.set_phase(saved.phase());
  game.set_number(saved.number());
  game.set_first_tick(saved.first_tick());
  game.set_paused_by(saved.paused_by());
  if (const int length =
          engine.settings.fixed(engine.is_match() ? "match.length" : "frontier.season");
      length != 0)
    game.set_last_tick(saved.first_tick() + length);
  if (engine.is_match()) set_point(*game.mutable_prize(), *saved.plans().rbegin());
  if (!saved.records().results().empty())
    *game.mutable_last_result() = *saved.records().results().rbegin();
  return game;
}

v1::Player describe_player(const Engine& engine, int colony) {
  const v1::SavedPlay& play = engine.colonies.at(colony).play;
  v1::Player player;
  player.set_is_person(play.is_person());
  if (!play.is_person()) {
    player.set_computer(play.computer());
  } else if (play.has_absence()) {
    player.set_computer(std::string(engine.is_open() ? caretaker : usual_computer));
  }
  player.set_is_ready(play.is_ready());
  player.set_team(team_of(engine, colony));
  player.set_protected_until(play.protected_until());
  player.set_sheltered_until(sheltered_until(engine, colony));
  if (!engine.is_match()) return player;
  const std::uint32_t pauses = engine.settings.whole("match.pauses");
  player.set_pauses_left(pauses - std::min(pauses, play.pauses_used()));
  set_point(*player.mutable_start(),
            *std::ranges::find(engine.game.plans(), static_cast<std::uint32_t>(colony),
                               &v1::SavedPlan::colony));
  return player;
}

}  // namespace formicary
