#include "viewer/scent_switches.hpp"

#include <algorithm>

namespace formicary::viewer {

constexpr std::size_t most_scents = 32;  // whatever a server says

std::vector<ScentSwitch> scent_switches(const v1::WorldDescription& world,
                                        const std::vector<ScentSwitch>& earlier) {
  std::vector<ScentSwitch> switches;
  for (const v1::Layer& layer : world.layers()) {
    if (layer.label().empty() || switches.size() == most_scents ||
        std::ranges::count(switches, layer.label(), &ScentSwitch::label) > 0)
      continue;
    const auto set = std::ranges::find(earlier, layer.label(), &ScentSwitch::label);
    // Food trails head the list, as they do the tools.
    switches.insert(layer.name() == "food" ? switches.begin() : switches.end(),
                    {layer.label(), set == earlier.end() ? layer.paintable() : set->is_on});
  }
  return switches;
}

std::vector<const v1::Layer*> shown_scents(const v1::WorldDescription& world,
                                           const std::vector<ScentSwitch>& switches) {
  std::vector<const v1::Layer*> shown;
  for (const v1::Layer& layer : world.layers()) {
    const auto own = std::ranges::find(switches, layer.label(), &ScentSwitch::label);
    if (own != switches.end() && own->is_on && shown.size() < most_scents) shown.push_back(&layer);
  }
  return shown;
}

}  // namespace formicary::viewer
