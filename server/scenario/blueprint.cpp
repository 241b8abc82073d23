#include "scenario/blueprint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "common/error.hpp"

namespace formicary {

Capacity capacity_for(const Settings& settings, int limit, int owners,
                      const std::vector<std::int64_t>& at_start) {
  Capacity capacity{
      std::max(limit, static_cast<int>(std::reduce(at_start.begin(), at_start.end())))};
  capacity.reserved = static_cast<int>(std::int64_t{capacity.limit} *
                                       settings.world().limits_reserved.fixed / WHOLE / owners);
  const auto promised = [&] {
    std::int64_t total = std::int64_t{capacity.reserved} * owners;
    for (const std::int64_t count : at_start)
      total += std::max<std::int64_t>(0, count - capacity.reserved);
    return total;
  };
  while (promised() > capacity.limit) capacity.reserved /= 2;
  return capacity;
}

Blueprint blueprint_of(const Scenario& scenario) {
  Blueprint blueprint{scenario.seed, scenario.settings};
  const Settings& settings = scenario.settings;
  std::vector<std::int64_t> nests(settings.world().layout_colonies.fixed,
                                  settings.world().layout_nests.fixed);
  std::vector<std::int64_t> ants(nests.size(), std::int64_t{settings.world().layout_nests.fixed} *
                                                   settings.world().nest_ants.fixed);
  const int seats = settings.world().match_seats.fixed;
  if (scenario.is_generated_arena()) {
    nests.assign(seats, 1);
    ants.assign(seats, settings.world().nest_ants.fixed);
  }
  for (const ColonyPlan& colony : scenario.colonies) {
    nests.push_back(std::ssize(colony.nests));
    ants.push_back(0);
    for (const NestPlan& nest : colony.nests)
      ants.back() +=
          static_cast<std::int64_t>(nest.ants.value_or(settings.world().nest_ants.number));
  }
  if (const std::int64_t total = std::reduce(ants.begin(), ants.end()); total > limits::rows) {
    throw InputError(fmt::format("{}: {} ants at the start, but a world can hold at most {}",
                                 scenario.name, total, limits::rows));
  }
  const bool is_sandbox = seats == 0 && settings.world().frontier_open.fixed == 0;
  blueprint.colony_slots = std::max(is_sandbox ? settings.world().limits_colonies.fixed : 0,
                                    static_cast<int>(nests.size()));
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    if (!has_pool(settings, species)) continue;
    const int limit = settings.species(species).limit.fixed;
    blueprint.capacities[species] =
        settings.species()[species].is_wild()
            ? Capacity{std::max(limit, settings.species(species).count.fixed), 0}
            : capacity_for(settings, limit, blueprint.colony_slots,
                           species == ant_species ? ants : std::vector<std::int64_t>{});
  }
  const std::int64_t piles =
      std::ssize(scenario.piles) + settings.world().layout_wild_piles.fixed +
      std::reduce(nests.begin(), nests.end()) * settings.world().layout_piles.fixed +
      (seats == 0 ? 0 : arena_piles(seats) + most_prizes(seats));
  blueprint.capacities[GROUP_NESTS] =
      capacity_for(settings, settings.world().limits_nests.fixed, blueprint.colony_slots, nests);
  blueprint.capacities[GROUP_PILES] = {
      std::max(settings.world().limits_piles.fixed, static_cast<int>(piles)), 0};
  blueprint.capacities[GROUP_CARCASSES] = {settings.world().limits_carcasses.fixed, 0};
  return blueprint;
}

}  // namespace formicary
