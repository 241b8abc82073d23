#include "game/prizes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "common/limits.hpp"
#include "common/units.hpp"
#include "scenario/arena.hpp"

namespace formicary::game {
namespace {

constexpr int spoiling_seconds = 3;

bool is_at(const v1::Point& first, const v1::Point& second) {
  return first.x() == second.x() && first.y() == second.y();
}

/// By chance, but not where there is a prize already, if there is a choice.
const v1::SavedPrizeGroup& next_group(const World& world, const Roster& roster,
                                      std::uint64_t tick) {
  const v1::SavedGame& game = roster.game;
  const auto rank = [&](const v1::SavedPrizeGroup& group) {
    std::uint64_t busy_until = 0;
    for (const v1::Prize& prize : game.prizes()) {
      if (is_at(prize.place(), group.places(0))) busy_until = prize.last_tick();
    }
    const Place place = place_at(world.extent(), group.places(0).x(), group.places(0).y());
    const std::uint64_t turn = hash_pair(hash_pair(world.seed(), game.number()), tick);
    return std::pair(busy_until, hash_pair(turn, packed_site(place.x, place.y)));
  };
  return *std::ranges::min_element(game.prize_groups(), {}, rank);
}

void announce(const World& world, Roster& roster, std::uint64_t first_tick) {
  const WorldParameters& rules = world.parameters();
  const v1::SavedPrizeGroup& group = next_group(world, roster, first_tick);
  const double energy = rules.match_prize_food.number * roster.slots *
                        rules.match_prize_moves.number / group.places_size();
  for (const v1::Point& place : group.places()) {
    v1::Prize& prize = *roster.game.add_prizes();
    *prize.mutable_place() = place;
    prize.set_first_tick(first_tick);
    prize.set_last_tick(first_tick + 2 * static_cast<std::uint64_t>(rules.match_prize_moves.fixed));
    prize.set_energy(static_cast<float>(std::clamp(energy, 1.0, limits::site_energy)));
  }
}

void ripen(World& world, Roster& roster, int flow) {
  std::vector<PilePlan> piles;
  for (const v1::Prize& prize : roster.game.prizes()) {
    if (prize.first_tick() == roster.tick)
      piles.push_back({"", prize.place().x(), prize.place().y(), prize_radius, prize.energy(), 0,
                       world.parameters().match_prize_richness.number});
  }
  if (piles.empty()) return;
  if (world.room_for(GROUP_PILES, 0) >= std::ssize(piles)) {
    world.add_piles(piles, flow);
  } else {
    roster.add_event(v1::Event::KIND_GAME,
                     "the rich food has not ripened, as the world has no room for another pile");
  }
}

/// Of two prizes in one place, the emptier is the older.
void spoil(World& world, const Roster& roster, const v1::Point& at) {
  const Place place = place_at(world.extent(), at.x(), at.y());
  std::vector<SiteRow> piles = world.sites();
  std::erase_if(piles, [&](const SiteRow& site) {
    return site.state != KIND_PILE || site.growth != 0 || site.x != place.x || site.y != place.y;
  });
  const auto newer = std::ranges::count_if(roster.game.prizes(), [&](const v1::Prize& prize) {
    return is_at(prize.place(), at) && prize.first_tick() < roster.tick &&
           prize.last_tick() > roster.tick;
  });
  if (std::ssize(piles) <= newer) return;
  const auto rank = [](const SiteRow& site) {
    return std::tuple(site.energy, site.id_low, site.id_high);
  };
  const SiteRow oldest = std::ranges::min(piles, {}, rank);
  constexpr double fastest = 10'000;  // energy a second
  const double rate =
      std::clamp(from_fixed(Unit::energy, oldest.full) / spoiling_seconds, 1.0, fastest);
  world.edit_sites([&](SiteRow& site) {
    if (site.state == KIND_PILE && rank(site) == rank(oldest))
      site.growth = -to_fixed(Unit::energy_per_second, rate);
  });
}

}  // namespace

void start_prizes(World& world, Roster& roster, const Landscape& landscape) {
  v1::SavedGame& game = roster.game;
  if (!landscape.prize_groups.empty()) game.clear_prize_groups();
  for (const std::vector<PrizePlace>& places : landscape.prize_groups) {
    v1::SavedPrizeGroup& group = *game.add_prize_groups();
    for (const auto [x, y] : places) set_point(*group.add_places(), place_at(world.extent(), x, y));
  }
  game.clear_prizes();
  if (game.prize_groups().empty()) return;
  announce(world, roster, roster.tick);
  ripen(world, roster, FLOW_START);
}

void tend_prizes(World& world, Roster& roster) {
  if (roster.game.prizes().empty()) return;
  const std::uint64_t latest = roster.game.prizes().rbegin()->first_tick();
  const WorldParameters& rules = world.parameters();
  const std::uint64_t next = std::max(roster.tick, latest + rules.match_prize_moves.fixed);
  // None is announced for the end of the match or later, unless its time limit is raised.
  if (latest < roster.tick && next <= roster.tick + rules.match_prize_notice.fixed &&
      next < roster.game.first_tick() + rules.match_length.fixed) {
    announce(world, roster, next);
    roster.add_event(v1::Event::KIND_GAME,
                     fmt::format("rich food ripens in {} s",
                                 divide_up<std::uint64_t>(next - roster.tick, ticks_per_second)));
  }
  // One is always kept, for the time of the next.
  for (auto& prizes = *roster.game.mutable_prizes();
       prizes.size() > 1 && prizes[0].last_tick() <= roster.tick; prizes.erase(prizes.begin()))
    spoil(world, roster, prizes[0].place());
  ripen(world, roster, FLOW_SUNLIGHT);
}

void describe_prizes(const Roster& roster, v1::Game& game) {
  *game.mutable_prizes() = roster.game.prizes();
  if (game.prizes().empty()) {
    const v1::SavedPlan& plan = *roster.game.plans().rbegin();
    v1::Prize& prize = *game.add_prizes();
    set_point(*prize.mutable_place(), {plan.x(), plan.y()});
    prize.set_first_tick(roster.game.first_tick());
    prize.set_energy(static_cast<float>(from_fixed(Unit::energy, plan.energy())));
  }
  *game.mutable_prize() = game.prizes(0).place();
  for (const v1::Prize& prize : game.prizes()) {
    if (prize.first_tick() <= roster.tick) *game.mutable_prize() = prize.place();
  }
}

}  // namespace formicary::game
