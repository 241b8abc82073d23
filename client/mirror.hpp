// What a client knows of a world: the welcome, with every snapshot since applied to it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/creature_codec.hpp"
#include "common/tiles.hpp"
#include "formicary/v1/protocol.pb.h"

namespace formicary {

/// Whether it could be a place in some world, or just over its seam.
bool is_near_the_world(const v1::Point& place);

/// Throws std::runtime_error at a message that makes no sense.
class Mirror {
 public:
  explicit Mirror(const v1::Welcome& welcome);

  void apply(const v1::Snapshot& snapshot);

  const v1::WorldDescription& world() const { return world_; }
  const Extent& extent() const { return extent_; }
  std::uint64_t snapshots() const { return snapshots_; }
  std::uint64_t tick() const { return tick_; }
  const v1::Pace& pace() const { return pace_; }
  bool is_crowded() const { return is_crowded_; }
  const std::vector<WireCreature>& creatures() const { return decoder_.creatures(); }
  const std::map<std::uint32_t, v1::Site>& sites() const { return sites_; }
  const v1::Statistics& statistics() const { return statistics_; }
  const std::vector<double>& parameter_values() const { return parameter_values_; }
  const v1::Household& household() const { return household_; }
  const v1::Inspection& inspection() const { return inspection_; }
  const v1::Colony* colony(int number) const;
  /// 0 if there is no such key.
  double parameter(std::string_view key) const;
  /// Whether two colonies are one, or in one team.
  bool are_allies(int first, int second) const;

  int layer_named(std::string_view name) const;  // or -1
  int level_of(int layer) const { return layers_.at(layer).level; }
  /// Grows whenever the layer's tiles or level change.
  std::uint64_t version_of(int layer) const { return layers_.at(layer).version; }

  /// A tile's planes of bytes, empty if they are all zero; null if it has not been received.
  const std::string* tile(const TileKey& key) const;

  /// One channel at a cell inside the world, at the layer's present level; 0 if it is not known.
  int sample(int layer, int channel, int x, int y) const;

  /// Tiles outside the view are kept for going back to; this drops them once there are many.
  void trim(const Area& view);

 private:
  struct LayerState {
    int level = 0;
    std::uint64_t version = 0;
  };

  void add_tile(const v1::Tile& tile);

  v1::WorldDescription world_;
  Extent extent_;
  CreatureDecoder decoder_;
  std::uint64_t snapshots_ = 0;
  std::uint64_t tick_ = 0;
  v1::Pace pace_;
  bool is_crowded_ = false;
  std::vector<LayerState> layers_;
  std::map<TileKey, std::string> tiles_;
  std::map<std::uint32_t, v1::Site> sites_;
  v1::Statistics statistics_;
  v1::Household household_;
  v1::Inspection inspection_;
  std::vector<double> parameter_values_;
};

}  // namespace formicary
