// The whole path from a world to a client's mirror, without the socket.
#pragma once

#include "client/mirror.hpp"
#include "stream/snapshot_encoder.hpp"
#include "tests/support/client.hpp"

namespace formicary::test {

class Pipe {
 public:
  /// To the player of a colony, if one is given.
  explicit Pipe(Game& world, int colony = 0)
      : world_(world), encoder_(world.extent()), mirror_(welcome(world)) {
    if (colony != 0) colony_id_ = world.roster().colonies.at(colony).id;
  }

  std::shared_ptr<const Frame> frame(const Area& area) {
    View view = checked_view(view_of(area));
    view.player_colony_id = colony_id_;
    view.is_favoured = true;
    return maker_.make(world_, {view}, pace_);
  }

  v1::Snapshot send(const Area& area) {
    const std::shared_ptr<const Frame> made = frame(area);
    v1::Snapshot snapshot = encoder_.encode(*made, made->parts.at(0));
    mirror_.apply(snapshot);
    return snapshot;
  }

  v1::Outcome apply(const v1::Command& command) {
    maker_.note(command);
    return world_.apply(command);
  }

  void pause() { pace_.set_paused(true); }
  const Mirror& mirror() const { return mirror_; }

 private:
  static v1::Welcome welcome(const Game& world) {
    v1::Welcome message;
    *message.mutable_world() = describe_world("test", world);
    return message;
  }

  Game& world_;
  std::optional<std::uint64_t> colony_id_;
  v1::Pace pace_;
  FrameMaker maker_;
  SnapshotEncoder encoder_;
  Mirror mirror_;
};

}  // namespace formicary::test
