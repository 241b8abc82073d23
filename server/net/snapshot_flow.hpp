// When one connection is sent a snapshot: it keeps only the newest frame, and holds to the limits
// on snapshots in flight and on bytes a second.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "common/allowance.hpp"
#include "stream/snapshot_encoder.hpp"

namespace formicary {

class SnapshotFlow {
 public:
  /// Unless it is paced, there is no limit on bytes a second.
  SnapshotFlow(const Extent& extent, bool is_paced) : encoder_(extent), is_paced_(is_paced) {}

  /// The client has too many unacknowledged, so no frame is kept for it.
  bool is_behind() const;
  /// Throws InputError if there was no such snapshot.
  void acknowledge(std::uint64_t number);

  void offer(std::shared_ptr<const Frame> frame, const FramePart* part);
  bool can_encode() const { return frame_ && !encoded_; }
  void encode();
  /// What was encoded, as a whole message, once it may go.
  std::optional<std::string> take();
  const SnapshotEncoder& encoder() const { return encoder_; }

 private:
  SnapshotEncoder encoder_;
  bool is_paced_;
  std::uint64_t acknowledged_ = 0;
  std::shared_ptr<const Frame> frame_;
  const FramePart* part_ = nullptr;
  std::optional<std::string> encoded_;
  std::deque<std::pair<Allowance::Clock::time_point, std::size_t>> sent_;  // lately
};

}  // namespace formicary
