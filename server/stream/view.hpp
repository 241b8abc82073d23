// What one client is looking at, and which tiles that takes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "formicary/v1/protocol.pb.h"
#include "sim/pictures.hpp"

namespace formicary {

struct View {
  Area area;
  std::vector<int> layers;
  int colony = 0;
  std::uint32_t inspected = 0;
  bool has_overview = false;
  int household = 0;
  int side = 0;  // whose fog, unless it is a player's view

  std::optional<std::uint64_t> inspected_id;  // that the handle stands for

  // From the rights of whoever looks.
  std::optional<std::uint64_t> player_colony_id;  // there is fog if this is set
  bool is_favoured = false;

  bool operator==(const View&) const = default;
};

/// Throws InputError if something in it is out of range.
View checked_view(const v1::View& view);

/// The finest level at which a layer of the view stays within a fixed number of samples, so that
/// a view of any size costs about the same.
int level_for(const Extent& extent, const View& view, int layer);

/// In order.
std::vector<PictureKey> pictures_for(const Extent& extent, const View& view, bool with_density);

/// The tiles of level 0 whose creatures the view may show.
std::vector<TilePlace> regions_for(const Extent& extent, const View& view);

/// The view, with a margin so that bodies do not pop in at its edge.
Area reach_of(const View& view);

}  // namespace formicary
