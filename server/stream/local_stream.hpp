// Snapshots for one client with no network in between, each of which has all that is in its view.
#pragma once

#include "common/limits.hpp"
#include "stream/snapshot_encoder.hpp"

namespace formicary {

class LocalStream {
 public:
  LocalStream(const Extent& extent, View view) : encoder_(extent, false), view_(std::move(view)) {
    view_.is_favoured = true;
  }

  /// Call it if a command may have changed the terrain.
  void redraw() { frames_.note_jump(); }

  v1::Snapshot next(Game& game) {
    v1::Pace pace;
    pace.set_paused(true);  // so that no layer waits for its turn
    std::shared_ptr<const Frame> frame = frames_.make(game, {view_}, pace);
    for (std::size_t drawn = limits::tiles_per_frame; drawn < frame->parts[0].tiles.size();
         drawn += limits::tiles_per_frame)
      frame = frames_.make(game, {view_}, pace);
    return encoder_.encode(*frame, frame->parts[0]);
  }

 private:
  FrameMaker frames_;
  SnapshotEncoder encoder_;
  View view_;
};

}  // namespace formicary
