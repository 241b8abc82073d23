#include "game/prices.hpp"

#include <algorithm>

#include "common/limits.hpp"
#include "common/units.hpp"

namespace formicary::game {
namespace {

/// `rate` is a price for each cell.
std::int64_t price_of(std::int64_t cells, const ParameterValue& rate) {
  return divide_up<std::int64_t>(cells * rate.fixed, 1 << RATE_BITS);
}

int level_of(const World& world, int colony, int trait) {
  return trait_level(world.layout().colonies[colony].traits, trait);
}

}  // namespace

std::int64_t painting_price(const World& world, const StrokePlan& stroke) {
  return price_of(stroke.cells, world.parameters().paint_cost) +
         price_of(stroke.length / CELL, world.parameters().paint_length_cost);
}

std::int64_t erasing_price(const World& world, const StrokePlan& stroke) {
  return price_of(stroke.cells, world.parameters().paint_erase_cost);
}

std::int64_t recall_price(const World& world, int colony) {
  return std::int64_t{world.census().alive[ant_species][colony]} *
         world.parameters().recall_cost.fixed;
}

int birth_price(const World& world, int species, int caste) {
  const SpeciesParameters& own = world.settings().species(species);
  const int endowment = own.flesh.fixed + own.birth_energy.fixed;
  const std::int64_t scale = world.settings().caste(caste).price.fixed;
  return std::max(endowment, static_cast<int>((endowment + own.birth_cost.fixed) * scale / WHOLE));
}

std::optional<int> trait_that_rules_out(const World& world, int colony, int trait) {
  static_assert((TRAIT_SPEED ^ 1) == TRAIT_HEALTH && (TRAIT_DAMAGE ^ 1) == TRAIT_LOAD);
  const int other = trait ^ 1;
  const bool is_ruled_out =
      world.parameters().upgrade_exclusive.fixed != 0 && level_of(world, colony, other) > 0;
  return is_ruled_out ? std::optional(other) : std::nullopt;
}

std::int64_t upgrade_price(const World& world, int colony, int trait) {
  const int level = level_of(world, colony, trait);
  if (level == limits::upgrade_levels || trait_that_rules_out(world, colony, trait)) return 0;
  return std::int64_t{world.parameters().upgrade_cost.fixed} << level;
}

v1::Prices prices_for(const World& world, int colony) {
  const auto energy = [](std::int64_t price) {
    return static_cast<float>(from_fixed(Unit::energy, price));
  };
  const WorldParameters& rates = world.parameters();
  v1::Prices prices;
  for (int caste = 0; caste < std::ssize(world.settings().castes()); caste++)
    prices.add_ants(energy(birth_price(world, ant_species, caste)));
  prices.set_queen(energy(birth_price(world, queen_species)));
  for (int trait = 0; trait < TRAITS; trait++)
    prices.add_upgrades(energy(upgrade_price(world, colony, trait)));
  prices.set_recall(energy(recall_price(world, colony)));
  prices.set_paint_area(static_cast<float>(rates.paint_cost.number));
  prices.set_paint_length(static_cast<float>(rates.paint_length_cost.number));
  prices.set_erase_area(static_cast<float>(rates.paint_erase_cost.number));
  prices.set_route_upkeep(static_cast<float>(rates.route_upkeep.number));
  return prices;
}

}  // namespace formicary::game
