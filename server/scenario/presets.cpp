#include "scenario/presets.hpp"

#include <algorithm>

namespace formicary {
namespace {

/// For a world that was made without them.
v1::Preset changing_world() {
  v1::Preset preset;
  preset.set_name("changing-world");
  preset.set_help(
      "Turns on genes, days, seasons, weather, nests that swarm and age, and earned shelter");
  for (const auto& [key, value] : {std::pair("evolution.genes", 1),
                                   {"calendar.day", 600},
                                   {"calendar.year", 4800},
                                   {"weather.rain", 900},
                                   {"weather.drought", 5400},
                                   {"weather.windfall", 600},
                                   {"weather.migration", 1800},
                                   {"nest.store", 3000},
                                   {"nest.spoiling", 3600},
                                   {"nest.surplus", 1000},
                                   {"nest.lifespan", 2700},
                                   {"frontier.renewal", 1200},
                                   {"frontier.look", 120},
                                   {"frontier.raids_count", 1}}) {
    v1::Count& count = *preset.add_values();
    count.set_name(key);
    count.set_value(value);
  }
  return preset;
}

}  // namespace

std::vector<v1::Preset> presets_of(const Settings& settings) {
  std::vector<v1::Preset> presets = settings.presets();
  if (const v1::Preset usual = changing_world();
      std::ranges::count(presets, usual.name(), &v1::Preset::name) == 0)
    presets.push_back(usual);
  return presets;
}

}  // namespace formicary
