// Turns frames into one client's snapshots, each the difference from the last one that it was sent.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/creature_codec.hpp"
#include "common/units.hpp"
#include "stream/frame.hpp"

namespace formicary {

/// What may change of a site. It is rounded, so that a site is sent only when it looks different.
struct SiteAmounts {
  float energy = 0;
  float condition = 0;
  float ants_per_minute = 0;
  float queens_per_minute = 0;

  bool operator==(const SiteAmounts&) const = default;
};

class SnapshotEncoder {
 public:
  /// Unless it is rationed, no tile or site waits for a later snapshot.
  explicit SnapshotEncoder(const Extent& extent, bool is_rationed = true)
      : extent_(extent), is_rationed_(is_rationed), creatures_(extent) {}

  /// Any number of frames may have been skipped.
  v1::Snapshot encode(const Frame& frame, const FramePart& part);

  std::uint64_t snapshots() const { return snapshots_; }
  /// Of a creature in the last snapshot.
  std::optional<std::uint64_t> creature_with(std::uint32_t handle) const {
    return creatures_.id_of(handle);
  }

 private:
  struct TileInView {
    TileKey key;
    std::shared_ptr<const Picture> drawn;
    std::shared_ptr<const Picture> shown;  // the same, or what the fog leaves of it
    std::shared_ptr<const Picture> sent;
    std::uint64_t snapshot = 0;
  };
  struct SiteInView {
    std::uint64_t id = 0;
    std::uint32_t handle = 0;
    SiteAmounts sent;
    std::uint64_t snapshot = 0;  // in which it was last sent, if any
  };

  void add_creatures(const Frame& frame, const FramePart& part, v1::Snapshot& snapshot);
  void add_sites(const Frame& frame, const FramePart& part, v1::Snapshot& snapshot);
  void add_statistics(const Frame& frame, const FramePart& part, v1::Snapshot& snapshot);
  void follow_tiles(const FramePart& part);
  /// With the room that the rest of the snapshot leaves.
  void add_tiles(v1::Snapshot& snapshot);

  Extent extent_;
  bool is_rationed_;
  std::uint64_t snapshots_ = 0;
  CreatureEncoder creatures_;
  bool is_crowded_ = false;
  std::vector<int> levels_;                                        // by layer, of the tiles
  std::vector<TileInView> tiles_;                                  // in order
  std::shared_ptr<const Sight> sight_;                             // through which they are shown
  std::array<std::ptrdiff_t, snapshots_per_second> tile_bytes_{};  // of the last snapshots
  std::vector<SiteInView> sites_;                                  // in order of id
  std::uint32_t last_site_handle_ = 0;
  std::uint64_t statistics_tick_ = 0;
  std::optional<std::uint64_t> statistics_commands_;
  std::optional<std::string> player_statistics_;
  std::string household_;
  std::vector<double> parameter_values_;
};

}  // namespace formicary
