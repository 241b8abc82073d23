// A colony's affairs, as its player is told them.
#include <algorithm>
#include <cmath>

#include "common/limits.hpp"
#include "game/checks.hpp"
#include "game/game.hpp"
#include "game/prices.hpp"

namespace formicary::game {
namespace {

/// What a nest could give for an order, in thousandths: all but its rations.
int spare_in(const World& world, const SiteRow& nest) {
  return std::max(0, nest.energy - std::max(1, world.parameters().nest_rations.fixed));
}

int mix_in(const World& world, const SiteRow& nest) {
  return (nest.mix & MIX_CHOSEN) != 0 ? nest.mix : world.layout().colonies[nest.colony].mix;
}

v1::Nest::Hindrance hindrance_of(const World& world, const SiteRow& nest) {
  constexpr int one_birth = 1 << CHANCE_BITS;
  if (nest.ant_rate == 0) return v1::Nest::HINDRANCE_NO_RATE;
  if (nest.ants_due < one_birth) return v1::Nest::HINDRANCE_UNSPECIFIED;
  // From its own affairs alone, as the room that is left would tell of the others.
  int price = birth_price(world, ant_species);
  for (int caste = 1; caste < std::ssize(world.settings().castes()); caste++) {
    if (percent_in(mix_in(world, nest), caste) != 0)
      price = std::max(price, birth_price(world, ant_species, caste));
  }
  if (nest.queens_due < one_birth &&
      nest.energy - world.parameters().nest_reserve.fixed >=
          std::int64_t{price} * (nest.ants_due / one_birth) &&
      world.census().alive[ant_species][nest.colony] >=
          world.layout().capacities[ant_species].reserved)
    return v1::Nest::HINDRANCE_LIMIT;
  return nest.queens_due >= one_birth ? v1::Nest::HINDRANCE_QUEEN : v1::Nest::HINDRANCE_ENERGY;
}

void describe(const World& world, const SiteRow& row, v1::Nest& nest) {
  const auto rounded = [](Unit unit, int value, double steps) {
    return static_cast<float>(std::round(from_fixed(unit, value) * steps) / steps);
  };
  set_point(*nest.mutable_place(), {row.x, row.y});
  nest.set_energy(rounded(Unit::energy, row.energy, 1));
  nest.set_condition(std::min(1.0F, static_cast<float>(row.health) /
                                        static_cast<float>(world.parameters().nest_health.fixed)));
  nest.set_ants_per_minute(rounded(Unit::per_minute, row.ant_rate, 100));
  nest.set_queens_per_minute(rounded(Unit::per_minute, row.queen_rate, 100));
  nest.set_hindrance(hindrance_of(world, row));
  nest.set_number(row.number);
  nest.set_is_mix_automatic((row.mix & MIX_CHOSEN) == 0);
  nest.add_percent(100);
  for (int caste = 1; caste < std::ssize(world.settings().castes()); caste++) {
    nest.add_percent(
        std::min<std::uint32_t>(nest.percent(0), percent_in(mix_in(world, row), caste)));
    nest.set_percent(0, nest.percent(0) - nest.percent(caste));
  }
}

v1::Books books_of(const World& world, int colony) {
  const auto entry = [&](int book) {
    return from_fixed(Unit::energy, static_cast<std::int64_t>(
                                        value_of(world.census().colony_totals[colony][book])));
  };
  v1::Books books;
  books.set_gathered(entry(COLONY_GATHERED));
  books.set_meals(entry(COLONY_MEALS));
  books.set_births(entry(COLONY_BIRTHS));
  books.set_upkeep(entry(COLONY_UPKEEP));
  books.set_orders(entry(COLONY_ORDERS));
  books.set_stolen(entry(COLONY_STOLEN));
  return books;
}

}  // namespace

v1::Household Game::household(int colony, std::uint64_t player,
                              const std::vector<SiteRow>& sites) const {
  v1::Household household;
  for (const v1::SavedNews& news : roster_.game.news()) {
    if (player == 0 || news.colony_id() != player) continue;
    household.set_news(news.text());
    *household.mutable_timeline() = news.timeline();
  }
  const ColonyRecord& record = roster_.colonies.at(colony);
  if (record.name.empty()) return household;
  household.set_colony(colony);
  std::vector<const SiteRow*> nests;
  std::int64_t spare = 0;
  for (const SiteRow& site : sites) {
    if (site.state != KIND_NEST || site.colony != colony) continue;
    nests.push_back(&site);
    spare += spare_in(world_, site);
  }
  std::ranges::sort(nests, {}, &SiteRow::number);
  nests.resize(std::min<std::size_t>(nests.size(), limits::household_nests));
  for (const SiteRow* nest : nests) describe(world_, *nest, *household.add_nests());
  household.set_spare(static_cast<float>(std::floor(from_fixed(Unit::energy, spare))));
  *household.mutable_routes() = record.play.routes();
  *household.mutable_prices() = prices_for(world_, colony);
  *household.mutable_books() = books_of(world_, colony);
  if (roster_.tick < record.play.recalled_until())
    household.set_recalled_until(record.play.recalled_until());
  return household;
}

}  // namespace formicary::game
