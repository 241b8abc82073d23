// Which layers of scent are shown: one switch for each label in the world's list of layers.
#pragma once

#include <string>
#include <vector>

#include "formicary/v1/world.pb.h"

namespace formicary::viewer {

struct ScentSwitch {
  std::string label;
  bool is_on = false;
};

/// A switch that is in `earlier` stays as it was set. Otherwise trails are on, and smells off.
std::vector<ScentSwitch> scent_switches(const v1::WorldDescription& world,
                                        const std::vector<ScentSwitch>& earlier);

/// The layers whose switches are on.
std::vector<const v1::Layer*> shown_scents(const v1::WorldDescription& world,
                                           const std::vector<ScentSwitch>& switches);

}  // namespace formicary::viewer
