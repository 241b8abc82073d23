#include "net/snapshot_flow.hpp"

#include <algorithm>
#include <utility>

#include "common/error.hpp"
#include "common/limits.hpp"

namespace formicary {

bool SnapshotFlow::is_behind() const {
  return encoder_.snapshots() - acknowledged_ >= limits::snapshots_in_flight && !encoded_;
}

void SnapshotFlow::acknowledge(std::uint64_t number) {
  if (number > encoder_.snapshots()) throw InputError("that snapshot has not been sent");
  acknowledged_ = std::max(acknowledged_, number);
}

void SnapshotFlow::offer(std::shared_ptr<const Frame> frame, const FramePart* part) {
  if (encoder_.snapshots() - acknowledged_ >= limits::snapshots_in_flight) return;
  frame_ = std::move(frame);
  part_ = part;
}

void SnapshotFlow::encode() {
  v1::ServerMessage message;
  *message.mutable_snapshot() = encoder_.encode(*std::exchange(frame_, nullptr), *part_);
  encoded_ = message.SerializeAsString();
}

std::optional<std::string> SnapshotFlow::take() {
  // Over a second, as snapshots may arrive closer together than they left.
  constexpr std::chrono::milliseconds window(1150);
  if (!encoded_ || !is_paced_) return std::exchange(encoded_, std::nullopt);
  const Allowance::Clock::time_point now = Allowance::Clock::now();
  while (!sent_.empty() && now - sent_.front().first > window) sent_.pop_front();
  std::size_t bytes = encoded_->size();
  for (const auto& [time, size] : sent_) bytes += size;
  if (!sent_.empty() && bytes > limits::view_bytes_per_second) return std::nullopt;
  sent_.emplace_back(now, encoded_->size());
  return std::exchange(encoded_, std::nullopt);
}

}  // namespace formicary
