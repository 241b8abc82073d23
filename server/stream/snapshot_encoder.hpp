// Turns frames into one client's snapshots, each the difference from the last one that it was sent.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/creature_codec.hpp"
#include "common/limits.hpp"
#include "stream/frame.hpp"

namespace formicary {

class SnapshotEncoder {
 public:
  explicit SnapshotEncoder(const Extent& extent) : extent_(extent), creatures_(extent) {}

  /// The frame must have been made for the view. Any number of frames may have been skipped.
  v1::Snapshot encode(const Frame& frame, const View& view);

  std::uint64_t snapshots() const { return snapshots_; }

 private:
  struct SentTile {
    std::shared_ptr<const Picture> picture;
    std::uint64_t snapshot = 0;
  };
  struct SentSite {
    v1::Site site;
    std::uint64_t snapshot = 0;
  };

  void add_creatures(const Frame& frame, const View& view, v1::Snapshot& snapshot);
  void add_tiles(const Frame& frame, const View& view, v1::Snapshot& snapshot);
  void add_sites(const Frame& frame, const View& view, v1::Snapshot& snapshot);

  Extent extent_;
  std::uint64_t snapshots_ = 0;
  CreatureEncoder creatures_;
  bool is_crowded_ = false;
  std::map<TileKey, SentTile> tiles_;
  std::ptrdiff_t tile_allowance_ = limits::tile_bytes_saved_up;
  std::map<std::uint64_t, SentSite> sites_;
  std::uint32_t last_site_handle_ = 0;
  std::uint64_t statistics_tick_ = 0;
  std::optional<std::uint64_t> statistics_commands_;
  std::vector<double> parameter_values_;
};

}  // namespace formicary
