// All that a game keeps apart from its world: who has each colony, how the match or round stands,
// and the events that have not been passed on. It needs no device.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "formicary/v1/save.pb.h"
#include "kernels/base/layout.h"
#include "scenario/scenario.hpp"

namespace formicary::game {

/// A well-formed command that the game does not allow now. A malformed one throws InputError.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws InputError unless the value is a number in that range.
double checked_range(std::string_view what, double value, double minimum, double maximum);

struct ColonyRecord {
  std::string name;  // empty if the slot has never been used
  std::uint32_t colour = 0;
  std::uint64_t id = 0;  // what its player is known by; in a game, the player's own
  bool is_finished = false;
  v1::SavedPlay play;

  // Neither saved nor hashed:
  std::uint64_t damage_reported = 0;
  std::uint64_t next_attack_report = 0;

  bool is_active() const { return !name.empty() && !is_finished; }
};

struct Roster {
  int slots = 0;           // the world's
  std::uint64_t tick = 0;  // the same
  std::array<ColonyRecord, OWNERS> colonies;
  v1::SavedGame game;

  // Neither saved nor hashed:
  std::vector<v1::Event> events;
  std::array<std::uint64_t, GROUPS + 1> refusals_reported{};
  std::uint64_t next_refusal_report = 0;

  bool is_sandbox() const { return game.phase() == v1::PHASE_UNSPECIFIED; }
  bool is_open() const { return game.phase() == v1::PHASE_OPEN; }
  bool is_match() const { return !is_sandbox() && !is_open(); }
  std::span<ColonyRecord> seats() { return std::span(colonies).subspan(1, slots); }

  /// The number of the colony with that id, or 0.
  int colony_with(std::uint64_t id) const;
  /// The colony that a command names. `actor` is the id of the player who sent it, or 0 for a god.
  /// A player may name only its own, for which 0 will also do. Throws Refusal or InputError.
  int colony_for(std::uint64_t actor, std::uint32_t number) const;
  /// Of the colonies that are not finished.
  std::vector<std::string> active_names() const;
  /// A name and, if there is one, a colour that no other colony has.
  ColonyPlan unused_identity(int number) const;
  void give_to_player(int number, std::uint64_t player, const v1::Join& command);
  /// In a sandbox. A colony that still has a default name gives up its colour.
  void name_after_player(int number, const v1::Join& command);

  v1::Event& add_event(v1::Event::Kind kind, const std::string& text, int colony = 0);
};

}  // namespace formicary::game
