// The table of commands. Rights, rate limits, the log's wording, what is redrawn and dispatch all
// follow from a command's row.
#pragma once

#include <functional>
#include <string>

#include "formicary/v1/protocol.pb.h"

namespace formicary::game {

struct Action;

struct CommandRow {
  enum class Sender : std::uint8_t { player, god, server };

  std::string words;  // for the log of who did what
  /// Checks everything before it changes anything. Throws Refusal or InputError.
  std::function<void(const Action&)> apply;
  Sender sender = Sender::god;  // the least who may send it
  std::uint32_t colony = 0;     // that it is for, which must be a player's own; 0 for the sender's
  std::uint32_t redraws = 0;    // a bit for each picture that it can change at once
  double weight = 1;            // in requests, by the work that it makes
  /// A player may send it only while there is play, and it counts among a turn's orders.
  bool needs_play = true;
  const char* denied_to_players = nullptr;  // why, if they may send others of its kind
};

/// The row refers to the command, which must outlive it.
CommandRow row_of(const v1::Command& command);

}  // namespace formicary::game
