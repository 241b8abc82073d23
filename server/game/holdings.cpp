#include "game/holdings.hpp"

#include <algorithm>
#include <map>

#include "common/units.hpp"

namespace formicary::game {
namespace {

constexpr std::uint64_t survey_ticks = std::uint64_t{10} * ticks_per_second;
constexpr std::uint64_t seconds_in_a_day = 86'400;
/// Or the computers, which never leave, would win every round.
constexpr std::uint64_t scoring_seconds_a_day = 7200;

/// Nests by squares that are at least the reach across, so that a pile need try only nine.
class NestGrid {
 public:
  NestGrid(const World& world, const std::vector<SiteRow>& sites)
      : world_(world),
        reach_(world.parameters().score_reach.fixed),
        columns_(std::max(1, static_cast<int>(std::int64_t{world.extent().width} * CELL / reach_))),
        rows_(std::max(1, static_cast<int>(std::int64_t{world.extent().height} * CELL / reach_))) {
    for (const SiteRow& site : sites) {
      if (site.state == KIND_NEST) nests_.emplace(square_of(site), &site);
    }
  }

  /// The colony of the nearest nest in reach, or 0.
  int holder_of(const SiteRow& pile) const {
    const TilePlace middle = square_of(pile);
    std::pair nearest(reach_ * reach_ + 1, 0);
    for (int beside = 0; beside < 9; beside++) {
      const auto [first, end] = nests_.equal_range(
          {wrap(middle.x + beside % 3 - 1, columns_), wrap(middle.y + beside / 3 - 1, rows_)});
      for (auto entry = first; entry != end; ++entry) {
        const SiteRow& nest = *entry->second;
        nearest = std::min(
            nearest,
            {squared_distance(world_.layout(), {pile.x, pile.y}, {nest.x, nest.y}), nest.colony});
      }
    }
    return nearest.second;
  }

 private:
  TilePlace square_of(const SiteRow& site) const {
    return {static_cast<int>(std::int64_t{site.x} * columns_ / world_.extent().width / CELL),
            static_cast<int>(std::int64_t{site.y} * rows_ / world_.extent().height / CELL)};
  }

  const World& world_;
  std::int64_t reach_;
  int columns_;
  int rows_;
  std::multimap<TilePlace, const SiteRow*> nests_;
};

void survey(const World& world, Roster& roster) {
  const std::vector<SiteRow> sites = world.sites();
  const NestGrid grid(world, sites);
  std::array<std::uint32_t, OWNERS> held{};
  for (const SiteRow& site : sites) {
    if (site.state == KIND_PILE && site.growth > 0) held.at(grid.holder_of(site))++;
  }
  for (int number = 1; number <= roster.slots; number++)
    roster.colonies.at(number).play.set_piles_held(held.at(number));
}

}  // namespace

void count_ground(const World& world, Roster& roster) {
  const std::uint64_t each_minute = world.parameters().score_ground.fixed;
  if (each_minute == 0) return;
  if (roster.tick % survey_ticks == ticks_per_second) survey(world, roster);
  const std::uint64_t days_begun =
      (roster.tick - roster.game.first_tick()) / ticks_per_second / seconds_in_a_day + 1;
  for (int number = 1; number <= roster.slots; number++) {
    v1::SavedPlay& play = roster.colonies.at(number).play;
    const std::uint64_t gain = each_minute * play.piles_held();
    if (world.layout().colonies[number].is_sheltered == 0 &&
        !(roster.is_open() && play.has_absence()) &&
        play.ground() < gain * scoring_seconds_a_day * days_begun)
      play.set_ground(play.ground() + gain);
  }
}

}  // namespace formicary::game
