// The parts of a world that can be read back for looking at.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "common/tiles.hpp"
#include "formicary/v1/world.pb.h"
#include "scenario/castes.hpp"
#include "scenario/species.hpp"

namespace formicary {

struct PictureKey {
  TileKey tile;    // its layer is a PICTURE_* constant
  int colony = 0;  // whose scent or sight; 0 for everyone's

  auto operator<=>(const PictureKey&) const = default;
};

/// The layers that can be pictured, in the order of the PICTURE_* constants.
const std::vector<v1::Layer>& picture_layers();

v1::Species describe(const SpeciesDefinition& species);
v1::Caste describe(const CasteDefinition& caste);

/// Creatures grouped by the tile of level 0 that they are in.
struct Sightings {
  std::vector<std::uint32_t> counts;  // for every tile, row by row
  std::vector<std::uint32_t> starts;  // in `creatures`; UNWATCHED for a tile that was not asked for
  std::vector<Sighting> creatures;
};

}  // namespace formicary
