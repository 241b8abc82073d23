// What was read back from a world at one moment, for everyone who is watching it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "formicary/v1/protocol.pb.h"
#include "sim/simulation.hpp"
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

/// Never changes once it is made, so any thread may read it.
struct Frame {
  std::uint64_t tick = 0;
  std::uint64_t commands = 0;  // applied so far
  v1::Pace pace;
  std::map<PictureKey, std::shared_ptr<const Picture>> pictures;
  Sightings sightings;
  std::vector<SiteRow> sites;
  int nest_health = 1;
  v1::Statistics statistics;
  std::vector<double> parameter_values;
};

/// Reads back what a set of views needs. Slow-changing pictures are redrawn in turns.
class FrameMaker {
 public:
  std::shared_ptr<const Frame> make(Simulation& simulation, const std::vector<View>& views,
                                    const v1::Pace& pace);

  /// Has whatever the command may have changed redrawn at once.
  void note(const v1::Command& applied);
  /// The same for everything, when the world has gone to another time.
  void note_jump();

 private:
  struct Drawn {
    std::shared_ptr<const Picture> picture;
    std::uint64_t tick = 0;
    std::uint64_t frame = 0;
    bool is_outdated = true;
  };

  bool is_due(const PictureKey& key, const Drawn& drawn, std::uint64_t tick, bool is_paused) const;

  std::map<PictureKey, Drawn> drawn_;
  std::uint64_t frames_ = 0;
  std::uint64_t commands_ = 0;
  std::uint32_t changed_layers_ = 0;  // a bit for each
};

/// What the welcome says of a world.
v1::WorldDescription describe_world(const std::string& name, const Simulation& simulation);

}  // namespace formicary
