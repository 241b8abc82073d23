// A match that a learner plays against computers one turn at a time, with no clock and no files.
#pragma once

#include "formicary/v1/gym.pb.h"
#include "host/computer_seats.hpp"
#include "stream/local_stream.hpp"

namespace formicary {

class Episode {
 public:
  /// Fills in the first turn. Throws InputError.
  Episode(const compute::Program& program, const v1::Episode& plan, v1::Turns::Turn& turn);

  /// Throws InputError if the match is over.
  void play(const v1::Moves::Move& move, v1::Turns::Turn& turn);

 private:
  v1::Outcome obey(v1::Command command);

  Game game_;
  ComputerSeats computers_;
  LocalStream stream_;
};

}  // namespace formicary
