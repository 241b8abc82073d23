#include "scenario/presets.hpp"

#include <algorithm>

namespace formicary {
namespace {

void add(v1::Preset& preset, std::initializer_list<std::pair<const char*, int>> values) {
  for (const auto& [key, value] : values) {
    v1::Count& count = *preset.add_values();
    count.set_name(key);
    count.set_value(value);
  }
}

/// For a world that was made without them.
v1::Preset changing_world(const Settings& settings) {
  v1::Preset preset;
  preset.set_name("changing-world");
  preset.set_help("Turns on genes, days, seasons, weather, and nests that swarm and grow old");
  add(preset, {{"evolution.genes", 1},
               {"calendar.day", 600},
               {"calendar.year", 4800},
               {"weather.rain", 900},
               {"weather.drought", 5400},
               {"weather.windfall", 600},
               {"weather.migration", 1800},
               {"nest.store", 3000},
               {"nest.spoiling", 3600},
               {"nest.surplus", 1000},
               {"nest.lifespan", 2700}});
  if (settings.world().frontier_open.fixed == 0) return preset;
  preset.set_help(preset.help() +
                  ". Ground scores in weekly rounds, and shelter is earned by play");
  add(preset, {{"score.ground", 30},
               {"frontier.season", 604'800},
               {"frontier.renewal", 1200},
               {"frontier.look", 120},
               {"frontier.raids_count", 1}});
  return preset;
}

}  // namespace

std::vector<v1::Preset> presets_of(const Settings& settings) {
  std::vector<v1::Preset> presets = settings.presets();
  if (const v1::Preset usual = changing_world(settings);
      std::ranges::count(presets, usual.name(), &v1::Preset::name) == 0)
    presets.push_back(usual);
  return presets;
}

}  // namespace formicary
