// The computer players of one world, each with the snapshots that a person in its seat would get.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "stream/frame.hpp"

namespace formicary {

struct Move {
  std::string who;
  v1::Command command;
};

/// A turn is `look` and then `play`, which may be on another thread but never at the same time.
class ComputerSeats {
 public:
  ComputerSeats();
  ~ComputerSeats();
  ComputerSeats(const ComputerSeats&) = delete;
  ComputerSeats& operator=(const ComputerSeats&) = delete;

  /// Seats a computer wherever the world says that one plays, and reads back what they look at.
  /// Returns whether there is any.
  bool look(Game& game);
  std::vector<Move> play();

 private:
  struct Seated;

  FrameMaker frames_;
  std::uint64_t turns_ = 0;
  std::uint32_t match_ = 0;
  std::map<int, std::unique_ptr<Seated>> seats_;  // by colony
  std::shared_ptr<const Frame> frame_;
};

/// For a world with no host: runs one tick, and first lets the computers move if it is their turn.
void play_a_tick(Game& game, ComputerSeats& computers);

}  // namespace formicary
