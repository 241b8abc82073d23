#include "sim/frontier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "common/computers.hpp"
#include "common/results.hpp"
#include "common/units.hpp"
#include "sim/checks.hpp"
#include "sim/ground.hpp"
#include "sim/players.hpp"
#include "sim/populate.hpp"
#include "sim/standings.hpp"

namespace formicary {
namespace {

constexpr std::uint64_t ticks_between_computers = std::uint64_t{60} * ticks_per_second;

/// The sites that can be settled, the farthest from any nest first.
std::vector<int> free_sites(Engine& engine) {
  const std::vector<SiteRow> sites = engine.read_rows<SiteRow>(engine.sites());
  std::vector<std::tuple<std::int64_t, std::uint64_t, int>> ranked;
  for (const v1::SavedPlan& plan : engine.game.plans()) {
    const auto number = static_cast<int>(plan.colony());
    if (number == 0 || engine.colonies.at(number).is_active() ||
        engine.room_for(GROUP_NESTS, number) < 1 ||
        ground_at(engine, plan.x() / CELL, plan.y() / CELL) >= GROUND_ROCK)
      continue;
    std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
    for (const SiteRow& site : sites) {
      if (site.state == KIND_NEST)
        nearest =
            std::min(nearest, squared_distance(engine, {plan.x(), plan.y()}, {site.x, site.y}));
    }
    ranked.emplace_back(nearest, hash_pair(hash_pair(engine.seed, engine.tick), number), number);
  }
  std::ranges::sort(ranked, std::greater());
  std::vector<int> numbers(ranked.size());
  std::ranges::transform(ranked, numbers.begin(),
                         [](const auto& site) { return std::get<2>(site); });
  return numbers;
}

int free_site(Engine& engine, std::uint32_t wanted) {
  checked_range("the site", wanted, 0, engine.world.colony_slots);
  for (const int number : free_sites(engine)) {
    if (wanted == 0 || std::cmp_equal(wanted, number)) return number;
  }
  throw Refusal(wanted == 0 ? "every site is taken; one is freed when a colony dies or is abandoned"
                            : "that site is not free");
}

void settle(Engine& engine, int number, const std::string& name) {
  if (engine.colonies.at(number).play.has_absence()) write_news(engine, number);
  ColonyPlan plan = unused_identity(engine, number);
  if (!name.empty()) plan.name = name;
  plan.nests = planned_nests(engine, number);
  plan.nests[0].ants =
      std::min(engine.settings.whole("nest.ants"), engine.room_for(ant_species, number));
  found_colony(engine, number, plan, FLOW_IMMIGRATION);
  if (const int protection = engine.settings.fixed("frontier.protection"); protection > 0)
    engine.colonies.at(number).play.set_protected_until(engine.tick + protection);
}

/// One at a time, in the style that is rarest. The last free site is left for a person.
bool add_computer(Engine& engine) {
  const auto playing = [&](std::string_view style) {
    return std::ranges::count_if(engine.colonies, [&](const ColonyRecord& colony) {
      return colony.is_active() && !colony.play.is_person() &&
             (style.empty() || colony.play.computer() == style);
    });
  };
  if (playing("") >= engine.settings.whole("frontier.computers")) return false;
  const std::vector<int> sites = free_sites(engine);
  if (sites.size() < 2) return false;
  const std::string_view style = std::ranges::min(computer_styles, {}, playing);
  settle(engine, sites[0], "");
  engine.colonies.at(sites[0]).play.set_computer(std::string(style));
  return true;
}

void end_season(Engine& engine) {
  const v1::GameResult& result = record_result(engine, v1::GameResult::ENDING_SEASON);
  engine.add_event(v1::Event::KIND_GAME,
                   fmt::format("season {} is over: {}", result.number(), verdict_of(result)));
  engine.game.set_number(engine.game.number() + 1);
  engine.game.set_first_tick(engine.tick);
  for (ColonyRecord& colony : engine.colonies) colony.play.clear_food();
}

}  // namespace

void open_frontier(Engine& engine, Landscape landscape) {
  engine.game.set_phase(v1::PHASE_OPEN);
  engine.game.set_number(1);
  for (ColonyPlan& site : landscape.colonies) site.nests.resize(1);
  keep_plans(engine, landscape);
  landscape.colonies.clear();
  start_world(engine, landscape);
  for (bool is_added = true; is_added;) is_added = add_computer(engine);
}

int settle_player(Engine& engine, const v1::Join& command) {
  const int own = engine.colony_with(engine.commander);
  if (own != 0 && engine.colonies.at(own).is_active()) return own;
  if (command.colony() != 0) throw Refusal("in an open world, a newcomer's site is chosen for it");
  const int number = free_site(engine, 0);
  if (engine.colonies.at(own).play.has_absence()) write_news(engine, own);
  if (own != 0) vacate(engine, own);
  settle(engine, number, command.name());
  give_to_player(engine, number, command);
  return number;
}

int settle_computer(Engine& engine, const v1::SetComputer& command) {
  if (engine.commander != 0) throw Refusal("in an open world, only a god may do that");
  auto number =
      static_cast<int>(checked_range("the site", command.colony(), 0, engine.world.colony_slots));
  if (!engine.colonies.at(number).is_active()) {
    number = free_site(engine, command.colony());
    settle(engine, number, "");
  }
  v1::SavedPlay& play = engine.colonies.at(number).play;
  if (play.is_person()) throw Refusal("a person plays that colony");
  play.set_computer(command.computer());
  return number;
}

std::uint64_t sheltered_until(const Engine& engine, int colony) {
  const v1::SavedPlay& play = engine.colonies.at(colony).play;
  if (!engine.is_open() || !play.has_absence() || engine.census.alive[GROUP_NESTS][colony] != 1)
    return 0;
  // An attacker cannot hide from the answer by leaving.
  const std::uint64_t from = std::max(
      play.absence().since() + engine.settings.fixed("frontier.shelter_after"),
      play.attacked_at() == 0 ? 0
                              : play.attacked_at() + engine.settings.fixed("frontier.reprisal"));
  const std::uint64_t until = from + engine.settings.fixed("frontier.shelter");
  return engine.tick >= from && engine.tick < until ? until : 0;
}

void tend_frontier(Engine& engine) {
  for (int number = 1; number <= engine.world.colony_slots; number++) {
    ColonyRecord& colony = engine.colonies.at(number);
    if (!colony.is_active()) continue;
    if (colony.play.protected_until() != 0 && engine.tick >= colony.play.protected_until()) {
      colony.play.clear_protected_until();
      engine.add_event(v1::Event::KIND_GAME, colony.name + " is no longer protected", number);
    }
    if (colony.play.has_absence() &&
        engine.tick >= colony.play.absence().since() + engine.settings.fixed("frontier.abandon")) {
      engine.add_event(v1::Event::KIND_GAME, colony.name + " has been abandoned", number);
      disband(engine, number);
    }
  }
  if (const int season = engine.settings.fixed("frontier.season");
      season != 0 && engine.tick >= engine.game.first_tick() + season)
    end_season(engine);
  if (engine.tick % ticks_between_computers == 0) add_computer(engine);
}

}  // namespace formicary
