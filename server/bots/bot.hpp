// A computer player: snapshots in, commands out, like any client.
#pragma once

#include "bots/settler.hpp"
#include "bots/trails.hpp"

namespace formicary::bots {

class Bot {
 public:
  /// The mirror must outlive it. Its luck chooses its opening.
  Bot(std::string_view computer, const Mirror& mirror, std::uint64_t luck);

  /// What it wants to be sent.
  v1::View view() const;
  /// Once a turn, with the mirror up to date.
  std::vector<v1::Command> play();

 private:
  const Mirror& mirror_;
  Style style_;
  KnownMap map_{mirror_};
  Intelligence rivals_{mirror_, map_};
  TrailPainter trails_;
  Settler settler_;
  int turns_ = 0;
};

}  // namespace formicary::bots
