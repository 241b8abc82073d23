#include "game/frontier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "common/computers.hpp"
#include "common/results.hpp"
#include "common/units.hpp"
#include "game/absence.hpp"
#include "game/colonies.hpp"
#include "game/players.hpp"
#include "game/shelter.hpp"
#include "game/standings.hpp"

namespace formicary::game {
namespace {

constexpr std::uint64_t ticks_between_computers = std::uint64_t{60} * ticks_per_second;

/// The sites that can be settled, the farthest from any nest first.
std::vector<int> free_sites(World& world, Roster& roster) {
  const std::vector<SiteRow> sites = world.sites();
  std::vector<std::tuple<std::int64_t, std::uint64_t, int>> ranked;
  for (const v1::SavedPlan& plan : roster.game.plans()) {
    const auto number = static_cast<int>(plan.colony());
    if (number == 0 || roster.colonies.at(number).is_active() ||
        world.room_for(GROUP_NESTS, number) < 1 ||
        world.ground_at(plan.x() / CELL, plan.y() / CELL) >= GROUND_ROCK)
      continue;
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
    for (const SiteRow& site : sites) {
      if (site.state == KIND_NEST)
        nearest = std::min(
            nearest, squared_distance(world.layout(), {plan.x(), plan.y()}, {site.x, site.y}));
    }
    ranked.emplace_back(nearest, hash_pair(hash_pair(world.seed(), roster.tick), number), number);
  }
  std::ranges::sort(ranked, std::greater());
  std::vector<int> numbers(ranked.size());
  std::ranges::transform(ranked, numbers.begin(),
                         [](const auto& site) { return std::get<2>(site); });
  return numbers;
}

int free_site(World& world, Roster& roster, std::uint32_t wanted) {
  checked_range("the site", wanted, 0, roster.slots);
  for (const int number : free_sites(world, roster)) {
    if (wanted == 0 || std::cmp_equal(wanted, number)) return number;
  }
  throw Refusal(wanted == 0 ? "every site is taken; one is freed when a colony dies or is abandoned"
                            : "that site is not free");
}

void settle(World& world, Roster& roster, int number, const std::string& name) {
  if (roster.colonies.at(number).play.has_absence()) write_news(world, roster, number);
  ColonyPlan plan = roster.unused_identity(number);
  if (!name.empty()) plan.name = name;
  plan.nests = planned_nests(roster, number);
  plan.nests[0].ants =
      std::min(world.parameters().nest_ants.fixed, world.room_for(ant_species, number));
  found_colony(world, roster, number, plan, FLOW_IMMIGRATION);
  if (const int protection = world.parameters().frontier_protection.fixed; protection > 0)
    roster.colonies.at(number).play.set_protected_until(roster.tick + protection);
}

/// One at a time, in the style that is rarest. The last free site is left for a person.
bool add_computer(World& world, Roster& roster) {
  const auto playing = [&](std::string_view style) {
    return std::ranges::count_if(roster.colonies, [&](const ColonyRecord& colony) {
      return colony.is_active() && !colony.play.is_person() &&
             (style.empty() || colony.play.computer() == style);
    });
  };
  if (playing("") >= world.parameters().frontier_computers.fixed) return false;
  const std::vector<int> sites = free_sites(world, roster);
  if (sites.size() < 2) return false;
  const std::string_view style =
      std::ranges::min(computer_styles, {}, [&](const ComputerChoice& choice) {
        return playing(choice.name);
      }).name;
  settle(world, roster, sites[0], "");
  roster.colonies.at(sites[0]).play.set_computer(std::string(style));
  return true;
}

void end_round(World& world, Roster& roster) {
  const v1::GameResult& result = record_result(world, roster, v1::GameResult::ENDING_SEASON);
  roster.add_event(v1::Event::KIND_GAME,
                   fmt::format("round {} is over: {}", result.number(), verdict_of(result)));
  roster.game.set_number(roster.game.number() + 1);
  roster.game.set_first_tick(roster.tick);
  for (ColonyRecord& colony : roster.colonies) {
    colony.play.clear_food();
    colony.play.clear_ground();
  }
}

}  // namespace

void open_frontier(World& world, Roster& roster, Landscape landscape) {
  roster.game.set_phase(v1::PHASE_OPEN);
  roster.game.set_number(1);
  for (ColonyPlan& site : landscape.colonies) site.nests.resize(1);
  keep_plans(world, roster, landscape);
  landscape.colonies.clear();
  start_world(world, roster, landscape);
  for (bool is_added = true; is_added;) is_added = add_computer(world, roster);
}

int settle_player(World& world, Roster& roster, std::uint64_t actor, const v1::Join& command) {
  const int own = roster.colony_with(actor);
  if (own != 0 && roster.colonies.at(own).is_active()) return own;
  if (command.colony() != 0) throw Refusal("in an open world, a newcomer's site is chosen for it");
  const int number = free_site(world, roster, 0);
  if (roster.colonies.at(own).play.has_absence()) write_news(world, roster, own);
  if (own != 0) vacate(world, roster, own);
  settle(world, roster, number, command.name());
  roster.give_to_player(number, actor, command);
  return number;
}

int settle_computer(World& world, Roster& roster, std::uint64_t actor,
                    const v1::SetComputer& command) {
  if (actor != 0) throw Refusal("in an open world, only a god may do that");
  auto number = static_cast<int>(checked_range("the site", command.colony(), 0, roster.slots));
  if (!roster.colonies.at(number).is_active()) {
    number = free_site(world, roster, command.colony());
    settle(world, roster, number, "");
  }
  v1::SavedPlay& play = roster.colonies.at(number).play;
  if (play.is_person()) throw Refusal("a person plays that colony");
  play.set_computer(command.computer());
  return number;
}

void tend_frontier(World& world, Roster& roster) {
  for (int number = 1; number <= roster.slots; number++) {
    ColonyRecord& colony = roster.colonies.at(number);
    if (!colony.is_active()) continue;
    note_raids(world, roster, number);
    if (colony.play.protected_until() != 0 && roster.tick >= colony.play.protected_until()) {
      colony.play.clear_protected_until();
      roster.add_event(v1::Event::KIND_GAME, colony.name + " is no longer protected", number);
    }
    if (colony.play.has_absence() &&
        roster.tick >= colony.play.absence().since() + world.parameters().frontier_abandon.fixed) {
      roster.add_event(v1::Event::KIND_GAME, colony.name + " has been abandoned", number);
      world.disband(number);
    }
  }
  if (const int length = world.parameters().frontier_season.fixed;
      length != 0 && roster.tick >= roster.game.first_tick() + length)
    end_round(world, roster);
  if (roster.tick % ticks_between_computers == 0) add_computer(world, roster);
}

}  // namespace formicary::game
