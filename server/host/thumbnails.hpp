// The small pictures of a world that are being asked for, each drawn again every few seconds.
#pragma once

#include <map>
#include <mutex>

#include "host/clock.hpp"
#include "stream/thumbnail.hpp"

namespace formicary {

class Thumbnails {
 public:
  /// From any thread: the last that was drawn through a player's fog, or through none. It has no
  /// pixels until `refresh` has drawn one.
  Thumbnail latest(std::optional<std::uint64_t> player);
  /// On the world's thread: draws one that is due. Returns whether there was one.
  bool refresh(Game& game);

 private:
  struct Kept {
    Thumbnail thumbnail;
    Clock::time_point drawn_at;
    bool is_due = true;
  };

  std::mutex mutex_;
  std::map<std::optional<std::uint64_t>, Kept> kept_;
};

}  // namespace formicary
