#include "sim/totals.hpp"

#include <fmt/format.h>

namespace formicary {

std::vector<Group> groups_of(const Settings& settings) {
  std::vector<Group> groups;
  for (const SpeciesDefinition& species : settings.species())
    groups.push_back({static_cast<int>(groups.size()), species.name});
  groups.insert(groups.end(),
                {{GROUP_NESTS, "nests"}, {GROUP_PILES, "piles"}, {GROUP_CARCASSES, "carcasses"}});
  return groups;
}

std::vector<Total> totals_of(Census& census, const Settings& settings) {
  std::vector<Total> totals;
  for (int species = 0; species < std::ssize(settings.species()); species++) {
    const std::string& name = settings.species()[species].name;
    totals.push_back({"births_" + name, &census.births[species]});
    for (int death = 0; death < DEATHS; death++) {
      totals.push_back({fmt::format("deaths_{}_{}", name, causes_of_death.at(death)),
                        &census.deaths[species][death]});
    }
    if (settings.species()[species].mind != Mind::planner) continue;
    totals.insert(totals.end(), {{"picked_" + name, &census.picked[species]},
                                 {"stored_" + name, &census.stored[species]}});
  }
  for (std::size_t gate = 0; gate < settings.gates().size(); gate++)
    totals.push_back({"crossings_" + settings.gates()[gate].name(), &census.crossings[gate]});
#define FORMICARY_TOTAL(name, is_of_planners) \
  if (!(is_of_planners) || settings.has_planners()) totals.push_back({#name, &census.name});
  WORLD_TOTALS(FORMICARY_TOTAL)
#undef FORMICARY_TOTAL
  for (const auto& [index, name] : groups_of(settings))
    totals.push_back({"refused_" + name, &census.refused[index]});
  totals.push_back({"refused_scent_tiles", &census.tiles_refused});
  for (int flow = 0; flow < FLOWS; flow++)
    totals.push_back({fmt::format("energy_{}", flows.at(flow).name), &census.flows[flow], true});
  return totals;
}

double energy_in_world(const v1::Statistics& statistics) {
  double energy = 0;
  for (const v1::Count& total : statistics.totals()) {
    for (const Flow& flow : flows) {
      if (total.name() == std::string("energy_").append(flow.name))
        energy += flow.sign * total.value();
    }
  }
  return energy;
}

}  // namespace formicary
