#include "game/windfalls.hpp"

#include <algorithm>

#include "scenario/arena.hpp"

namespace formicary::game {
namespace {

constexpr int trials = 32;  // to find a place
// Shares of an island's radius.
constexpr double innermost = 0.15;
constexpr double outermost = 0.92;
constexpr double seclusion = 0.4;  // from where a seat starts

using Places = std::vector<PrizePlace>;

/// Shares from 0 to 1, which differ for each tick and each change to the world.
class Luck {
 public:
  explicit Luck(const World& world)
      : state_(hash_pair(hash_pair(world.seed(), world.tick()), world.changes())) {}

  double next() {
    state_ = hash_pair(state_, 1);
    return static_cast<double>(state_ >> 40U) / (1 << 24);
  }
  PrizePlace anywhere(const Extent& extent) {
    return {next() * extent.width, next() * extent.height};
  }

 private:
  std::uint64_t state_;
};

/// Drops all of them, or none.
bool drop(World& world, const Places& places) {
  const WorldParameters& rules = world.parameters();
  constexpr double fastest_rot = 10'000;  // energy a second
  const double rot =
      std::clamp(rules.food_energy.number / rules.food_lasts.number, 0.001, fastest_rot);
  std::vector<PilePlan> piles;
  for (const auto [x, y] : places) {
    const Place place = place_at(world.extent(), x, y);
    if (world.ground_at(place.x / CELL, place.y / CELL) >= GROUND_ROCK) return false;
    piles.push_back({"", x, y, rules.food_radius.number, rules.food_energy.number, -rot,
                     rules.food_windfall_richness.number});
  }
  if (world.room_for(GROUP_PILES, 0) < std::ssize(piles)) return false;
  world.add_piles(piles, FLOW_SUNLIGHT);
  return true;
}

bool is_secluded(const World& world, const Roster& roster, PrizePlace spot) {
  const Extent& extent = world.extent();
  const auto distance =
      static_cast<std::int64_t>(seclusion * std::min(extent.width, extent.height) / 2) * CELL;
  return std::ranges::none_of(roster.game.plans(), [&](const v1::SavedPlan& plan) {
    return plan.colony() != 0 && are_within(world.layout(), place_at(extent, spot.x, spot.y),
                                            {plan.x(), plan.y()}, distance);
  });
}

}  // namespace

std::optional<Place> drop_windfall(World& world, std::optional<Place> wanted) {
  if (wanted) {
    return drop(world, {{from_fixed(Unit::cells, wanted->x), from_fixed(Unit::cells, wanted->y)}})
               ? wanted
               : std::nullopt;
  }
  Luck luck(world);
  for (int trial = 0; trial < trials; trial++) {
    if (const PrizePlace spot = luck.anywhere(world.extent()); drop(world, {spot}))
      return place_at(world.extent(), spot.x, spot.y);
  }
  return std::nullopt;
}

void tend_windfalls(World& world, const Roster& roster) {
  const int period = world.parameters().match_windfall.fixed;
  if (period == 0 || !roster.is_match() ||
      (roster.tick - roster.game.first_tick()) % std::max(period, SECOND) != 1)
    return;
  if (!roster.game.is_generated()) {
    for (int seat = 0; seat < roster.slots; seat++) drop_windfall(world, std::nullopt);
    return;
  }
  Luck luck(world);
  for (int trial = 0; trial < trials; trial++) {
    const double turns = luck.next();
    const Places places = places_in_every_slice(world.settings(), turns,
                                                innermost + (outermost - innermost) * luck.next());
    if (is_secluded(world, roster, places.front()) && drop(world, places)) return;
  }
}

}  // namespace formicary::game
