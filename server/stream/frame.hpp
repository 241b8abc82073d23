// What was read back from a world at one moment, for everyone who is watching it.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "formicary/v1/protocol.pb.h"
#include "game/game.hpp"
#include "stream/view.hpp"

namespace formicary {

/// One tile's samples. Frames share it for as long as it stays the same.
class Picture {
 public:
  explicit Picture(std::string samples) : samples_(std::move(samples)) {}

  const std::string& samples() const { return samples_; }

  /// As it is sent. Compressed once, by the first to ask, which is never the world's thread.
  const std::string& packed() const;

 private:
  std::string samples_;
  mutable std::once_flag is_packed_;
  mutable std::string packed_;
};

/// What a player has of a world. There is none for a match that is over, which has no fog.
struct PlayerSight {
  int colony = 0;  // or 0 if it is not in the world
  std::shared_ptr<const Sight> sight;
};
std::optional<PlayerSight> player_sight_of(const Game& game, const View& view);

/// One view's part of a frame, before any fog.
struct FramePart {
  View view;
  std::optional<PlayerSight> player_sight;
  int creatures = 0;                 // in and near the view that it surely may see
  std::vector<std::size_t> regions;  // whose creatures are listed; none if there are too many
  std::vector<std::pair<TileKey, std::shared_ptr<const Picture>>>
      tiles;  // in order; null if not yet drawn
  bool skips_tiles =
      false;  // in a large audience; then it lists none, and the client keeps its own
  std::shared_ptr<const v1::Household> household;
};

/// Never changes once it is made, so any thread may read it.
struct Frame {
  std::uint64_t tick = 0;
  std::uint64_t commands = 0;  // applied so far
  v1::Pace pace;
  std::vector<FramePart> parts;
  Sightings sightings;
  std::vector<SiteRow> sites;               // nests first, then the largest food
  std::map<std::uint64_t, v1::Mind> minds;  // of inspected planners, by id
  int nest_health = 1;
  bool has_genes = false;
  v1::Statistics statistics;
  std::vector<double> parameter_values;
};

/// Reads back what a set of views needs. Slow-changing pictures are redrawn in turns.
class FrameMaker {
 public:
  /// Favoured views must come first. The frame has a part for them, and for as many of the
  /// rest, in order, as the limit on its work allows.
  std::shared_ptr<const Frame> make(Game& game, const std::vector<View>& views,
                                    const v1::Pace& pace);

  /// Has whatever the command may have changed redrawn at once.
  void note(const v1::Command& applied);
  /// The same for everything, when the world has gone to another time.
  void note_jump();

 private:
  struct Drawn {
    PictureKey key;
    std::shared_ptr<const Picture> picture;
    std::uint64_t tick = 0;
    std::uint64_t frame = 0;
    std::uint64_t wanted_in = 0;  // the last frame
    bool is_outdated = true;
  };
  struct Needs;

  void add_part(const Game& game, const View& view, const Sightings& counted, Frame& frame,
                Needs& needs);
  bool is_due(const Drawn& drawn, const Frame& frame) const;
  void draw(Game& game, Needs& needs);

  std::unordered_map<std::uint64_t, Drawn> drawn_;
  std::uint64_t frames_ = 0;
  std::uint64_t last_tick_ = 0;
  std::uint64_t commands_ = 0;
  std::uint32_t changed_layers_ = 0;  // a bit for each
};

/// What the welcome says of a world.
v1::WorldDescription describe_world(const std::string& name, const Game& game);

}  // namespace formicary
