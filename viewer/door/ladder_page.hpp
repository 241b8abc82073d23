// The server's ladder, and the profile of anyone on it, with their matches and replays.
#pragma once

#include "viewer/door/door_context.hpp"

namespace formicary::viewer {

class LadderPage {
 public:
  /// With nobody, it is the ladder itself.
  explicit LadderPage(std::optional<v1::Competitor> shown = {}) : shown_(std::move(shown)) {}

  void draw(const DoorContext& context);

 private:
  std::optional<v1::Competitor> shown_;
  DoorPoll poll_;
};

}  // namespace formicary::viewer
