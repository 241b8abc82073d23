#include "sim/totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace formicary {
namespace {

constexpr std::array<const char*, FLOWS> flow_names = {
    "start",    "sunlight", "gifts",    "immigration", "upkeep",  "moving", "growing",
    "breeding", "painting", "upgrades", "rot",         "removed", "stored"};
constexpr std::array<const char*, DEATHS> death_names = {"starved", "old_age", "hunted",
                                                         "eaten",   "war",     "god"};

}  // namespace

std::vector<Group> groups_of(const Settings& settings) {
  std::vector<Group> groups;
  for (const SpeciesName& species : settings.species())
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
      totals.push_back({fmt::format("deaths_{}_{}", name, death_names.at(death)),
                        &census.deaths[species][death]});
    }
    if (settings.species()[species].mind != Mind::planner) continue;
    totals.insert(totals.end(), {{"picked_" + name, &census.picked[species]},
                                 {"stored_" + name, &census.stored[species]}});
  }
  for (std::size_t gate = 0; gate < settings.gates().size(); gate++)
    totals.push_back({"crossings_" + settings.gates()[gate].name(), &census.crossings[gate]});
  if (settings.has_planners()) {
    totals.insert(totals.end(), {{"path_searches", &census.path_searches},
                                 {"paths_not_found", &census.paths_not_found}});
  }
  totals.insert(totals.end(), {{"immigrants", &census.immigrants},
                               {"nests_founded", &census.nests_founded},
                               {"nests_lost", &census.nests_lost},
                               {"loads_raided", &census.loads_raided}});
  for (const auto& [index, name] : groups_of(settings))
    totals.push_back({"refused_" + name, &census.refused[index]});
  totals.push_back({"refused_scent_tiles", &census.tiles_refused});
  for (int flow = 0; flow < FLOWS; flow++)
    totals.push_back({fmt::format("energy_{}", flow_names.at(flow)), &census.flows[flow], true});
  return totals;
}

double energy_in_world(const v1::Statistics& statistics) {
  constexpr std::string_view prefix = "energy_";
  double energy = 0;
  for (const v1::Count& total : statistics.totals()) {
    if (!total.name().starts_with(prefix)) continue;
    const auto flow =
        std::ranges::find(flow_names, total.name().substr(prefix.size())) - flow_names.begin();
    energy += flow < FIRST_OUTFLOW ? total.value() : -total.value();
  }
  return energy;
}

}  // namespace formicary
